; a[(int)2.9999999999] and a[i - 20000000]: an f32 would round the first to 3, and cannot hold the i of the second.
declare i32 @printf(ptr, ...)
@format = private constant [7 x i8] c"%d %d\0A\00"
define void @pick(double %x, i32 %i) noinline {
entry:
  %a = alloca [8 x float]
  br label %fill
fill:
  %n = phi i32 [ 0, %entry ], [ %next, %fill ]
  %value = sitofp i32 %n to float
  %cell = getelementptr inbounds [8 x float], ptr %a, i32 0, i32 %n
  store float %value, ptr %cell
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %fill, label %read
read:
  %truncated = fptosi double %x to i32
  %p = getelementptr inbounds [8 x float], ptr %a, i32 0, i32 %truncated
  %first = load float, ptr %p
  %near = add nsw i32 %i, -20000000
  %q = getelementptr inbounds [8 x float], ptr %a, i32 0, i32 %near
  %second = load float, ptr %q
  %one = fptosi float %first to i32
  %two = fptosi float %second to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %one, i32 %two)
  ret void
}
define i32 @main() {
  call void @pick(double 2.9999999999, i32 20000001)
  call void @pick(double 6.9999999999, i32 20000007)
  ret i32 0
}
