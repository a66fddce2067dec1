; The library functions that call back into the program.

declare ptr @malloc(iPTR)
declare void @free(ptr)
declare void @abort()
declare void @llvm.memcpy.p0.p0.iPTR(ptr, ptr, iPTR, i1)

define weak ptr @bsearch(ptr %key, ptr %base, iPTR %count, iPTR %size, ptr %compare) {
entry:
  br label %test
test:
  %low = phi iPTR [ 0, %entry ], [ %next_low, %narrow ]
  %high = phi iPTR [ %count, %entry ], [ %next_high, %narrow ]
  %open = icmp ult iPTR %low, %high
  br i1 %open, label %probe, label %done
probe:
  %sum = add iPTR %low, %high
  %middle = lshr iPTR %sum, 1
  %offset = mul iPTR %middle, %size
  %element = getelementptr i8, ptr %base, iPTR %offset
  %order = call i32 %compare(ptr %key, ptr %element)
  %equal = icmp eq i32 %order, 0
  br i1 %equal, label %done, label %narrow
narrow:
  %before = icmp slt i32 %order, 0
  %after_middle = add iPTR %middle, 1
  %next_low = select i1 %before, iPTR %low, iPTR %after_middle
  %next_high = select i1 %before, iPTR %middle, iPTR %high
  br label %test
done:
  %found = phi ptr [ null, %test ], [ %element, %probe ]
  ret ptr %found
}

; A merge sort, so that equal elements keep their order, as they do under glibc.
define weak void @qsort(ptr %base, iPTR %count, iPTR %size, ptr %compare) {
entry:
  %half = lshr iPTR %count, 1
  %bytes = mul iPTR %half, %size
  %spare = call ptr @malloc(iPTR %bytes)
  %failed = icmp eq ptr %spare, null
  br i1 %failed, label %fail, label %sort
fail:
  call void @abort()
  unreachable
sort:
  call void @__tvm_merge_sort(ptr %base, iPTR %count, iPTR %size, ptr %compare, ptr %spare)
  call void @free(ptr %spare)
  ret void
}

; Sorts both halves, sets the first aside, and merges them in place.
define internal void @__tvm_merge_sort(ptr %base, iPTR %count, iPTR %size, ptr %compare, ptr %spare) {
entry:
  %sorted = icmp ult iPTR %count, 2
  br i1 %sorted, label %done, label %halves
halves:
  %half = lshr iPTR %count, 1
  %other = sub iPTR %count, %half
  %half_bytes = mul iPTR %half, %size
  %all_bytes = mul iPTR %count, %size
  %middle = getelementptr i8, ptr %base, iPTR %half_bytes
  %right_end = getelementptr i8, ptr %base, iPTR %all_bytes
  %left_end = getelementptr i8, ptr %spare, iPTR %half_bytes
  call void @__tvm_merge_sort(ptr %base, iPTR %half, iPTR %size, ptr %compare, ptr %spare)
  call void @__tvm_merge_sort(ptr %middle, iPTR %other, iPTR %size, ptr %compare, ptr %spare)
  call void @llvm.memcpy.p0.p0.iPTR(ptr %spare, ptr %base, iPTR %half_bytes, i1 false)
  br label %merge
merge:
  %left = phi ptr [ %spare, %halves ], [ %next_left, %take ]
  %right = phi ptr [ %middle, %halves ], [ %next_right, %take ]
  %target = phi ptr [ %base, %halves ], [ %next_target, %take ]
  %has_right = icmp ult ptr %right, %right_end
  br i1 %has_right, label %ask, label %take
ask:
  %order = call i32 %compare(ptr %left, ptr %right)
  %right_first = icmp sgt i32 %order, 0
  br label %take
take:
  %from_right = phi i1 [ false, %merge ], [ %right_first, %ask ]
  %source = select i1 %from_right, ptr %right, ptr %left
  call void @llvm.memcpy.p0.p0.iPTR(ptr %target, ptr %source, iPTR %size, i1 false)
  %after = getelementptr i8, ptr %source, iPTR %size
  %next_left = select i1 %from_right, ptr %left, ptr %after
  %next_right = select i1 %from_right, ptr %after, ptr %right
  %next_target = getelementptr i8, ptr %target, iPTR %size
  %has_left = icmp ult ptr %next_left, %left_end
  br i1 %has_left, label %merge, label %done
done:
  ret void
}
