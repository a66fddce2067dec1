; Two parameters, and two results of one call, that meet in a phi are still two values.
declare i32 @printf(ptr, ...)
@format = private constant [7 x i8] c"%d %d\0A\00"
define { i32, i32 } @pair(i32 %x) noinline {
  %more = add i32 %x, 10
  %first = insertvalue { i32, i32 } undef, i32 %x, 0
  %both = insertvalue { i32, i32 } %first, i32 %more, 1
  ret { i32, i32 } %both
}
define void @either(i32 %a, i32 %b, i1 %which) noinline {
entry:
  %both = call { i32, i32 } @pair(i32 5)
  %c = extractvalue { i32, i32 } %both, 0
  %d = extractvalue { i32, i32 } %both, 1
  br i1 %which, label %left, label %right
left:
  store volatile i32 1, ptr @seen
  br label %join
right:
  store volatile i32 2, ptr @seen
  br label %join
join:
  %parameter = phi i32 [ %a, %left ], [ %b, %right ]
  %result = phi i32 [ %c, %left ], [ %d, %right ]
  call i32 (ptr, ...) @printf(ptr @format, i32 %parameter, i32 %result)
  ret void
}
@seen = global i32 0
define i32 @main() {
  call void @either(i32 1, i32 2, i1 true)
  call void @either(i32 1, i32 2, i1 false)
  ret i32 0
}
