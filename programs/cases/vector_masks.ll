; What the vectorizers leave at -O2: narrow lanes in a phi, poison lanes, a mask as an integer, and hints that take metadata.
declare i32 @printf(ptr, ...)
declare void @llvm.experimental.noalias.scope.decl(metadata)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i64 @llvm.usub.sat.i64(i64, i64)
@format = private constant [19 x i8] c"%d %d %x %x %llu\0A\00\00"
@words = global <4 x i32> <i32 16, i32 32, i32 64, i32 128>
@copy = global <4 x i32> zeroinitializer
define i32 @main() {
entry:
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  call void @llvm.memcpy.p0.p0.i64(ptr @copy, ptr @words, i64 16, i1 true)
  br label %loop
loop:
  %n = phi i64 [ 0, %entry ], [ %next, %loop ]
  %bytes = phi <2 x i8> [ <i8 100, i8 -3>, %entry ], [ %stepped, %loop ]
  %stepped = add <2 x i8> %bytes, <i8 20, i8 2>
  %wide = sext <2 x i8> %stepped to <2 x i32>
  %spread = shufflevector <2 x i32> %wide, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %mixed = shufflevector <4 x i32> <i32 1, i32 40, i32 poison, i32 poison>, <4 x i32> %spread, <4 x i32> <i32 0, i32 1, i32 4, i32 5>
  %loaded = load volatile <4 x i32>, ptr @copy
  %mask = icmp sgt <4 x i32> %mixed, %loaded
  %bits = bitcast <4 x i1> %mask to i4
  %shown = zext i4 %bits to i32
  %shifted = ashr <2 x i32> %wide, <i32 7, i32 1>
  %narrow = trunc <2 x i32> %shifted to <2 x i8>
  %both = bitcast <2 x i8> %narrow to i16
  %pair = zext i16 %both to i32
  %first = extractelement <2 x i32> %wide, i32 0
  %second = extractelement <2 x i32> %wide, i32 1
  %left = call i64 @llvm.usub.sat.i64(i64 2, i64 %n)
  call i32 (ptr, ...) @printf(ptr @format, i32 %first, i32 %second, i32 %shown, i32 %pair, i64 %left)
  %next = add i64 %n, 1
  %done = icmp eq i64 %next, 4
  br i1 %done, label %exit, label %loop
exit:
  ret i32 0
}
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
