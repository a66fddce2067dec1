; i64 loop counters that end below, at and beyond 2^32. Only some may lose their high half on a 32-bit machine.
declare i32 @printf(ptr, ...)
@format = private constant [11 x i8] c"%llx %llx\0A\00"
define void @show(i64 %last, i64 %next) noinline {
  call i32 (ptr, ...) @printf(ptr @format, i64 %last, i64 %next)
  ret void
}
define void @below(i32 %from, i32 %to) noinline {
entry:
  %start = zext i32 %from to i64
  %limit = zext i32 %to to i64
  br label %loop
loop:
  %n = phi i64 [ %start, %entry ], [ %next, %loop ]
  %next = add nuw i64 %n, 3
  %again = icmp ult i64 %next, %limit
  br i1 %again, label %loop, label %exit
exit:
  call void @show(i64 %n, i64 %next)
  ret void
}
define void @exact(i32 %from, i32 %to) noinline {
entry:
  %start = zext i32 %from to i64
  %limit = zext i32 %to to i64
  br label %loop
loop:
  %n = phi i64 [ %start, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %more = add i64 %sum, %n
  %next = add nuw nsw i64 %n, 1
  %done = icmp eq i64 %next, %limit
  br i1 %done, label %exit, label %loop
exit:
  call void @show(i64 %more, i64 %next)
  ret void
}
define void @passing(i32 %from, i32 %to) noinline {
entry:
  %start = zext i32 %from to i64
  %limit = zext i32 %to to i64
  br label %loop
loop:
  %n = phi i64 [ %start, %entry ], [ %next, %latch ]
  %far = icmp eq i64 %n, 4294967299
  br i1 %far, label %exit, label %latch
latch:
  %next = add nuw nsw i64 %n, 1
  %done = icmp eq i64 %next, %limit
  br i1 %done, label %exit, label %loop
exit:
  call void @show(i64 %n, i64 0)
  ret void
}
define i32 @main() {
entry:
  call void @below(i32 -11, i32 -1)
  call void @below(i32 -1, i32 5)
  call void @below(i32 0, i32 20)
  call void @exact(i32 -20, i32 -1)
  call void @exact(i32 0, i32 1)
  call void @passing(i32 -3, i32 1)
  br label %loop
loop:
  %n = phi i64 [ 4294967290, %entry ], [ %next, %loop ]
  %next = add nuw nsw i64 %n, 2
  %done = icmp eq i64 %next, 4294967300
  br i1 %done, label %exit, label %loop
exit:
  call void @show(i64 %n, i64 %next)
  ret i32 0
}
