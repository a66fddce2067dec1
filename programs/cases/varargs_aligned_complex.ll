; ModuleID = 'varargs_aligned_complex.c'
source_filename = "varargs_aligned_complex.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.wide = type { i64, i64, i64, [8 x i8] }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }

@single = dso_local global { float, float } { float 3.000000e+00, float 4.000000e+00 }, align 4
@twice = dso_local global { double, double } { double 1.000000e+00, double -2.000000e+00 }, align 8
@__const.main.wide = private unnamed_addr constant %struct.wide { i64 1, i64 2, i64 3, [8 x i8] undef }, align 32
@.str = private unnamed_addr constant [13 x i8] c"%g %g %g %g\0A\00", align 1
@.str.1 = private unnamed_addr constant [20 x i8] c"%lld %lld %d %g %g\0A\00", align 1

; Function Attrs: nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 {
  tail call void (i32, ...) @show(i32 noundef 0, ptr noundef nonnull byval(%struct.wide) align 32 @__const.main.wide, i32 noundef 7, double 5.000000e-01, double 1.500000e+00)
  tail call void (i32, ...) @show(i32 noundef 6, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, ptr noundef nonnull byval(%struct.wide) align 32 @__const.main.wide, i32 noundef 8, double 5.000000e-01, double 1.500000e+00)
  tail call void (i32, ...) @show(i32 noundef 7, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, ptr noundef nonnull byval(%struct.wide) align 32 @__const.main.wide, i32 noundef 9, double 5.000000e-01, double 1.500000e+00)
  %1 = load volatile float, ptr @single, align 4
  %2 = load volatile float, ptr getelementptr inbounds (i8, ptr @single, i64 4), align 4
  %3 = tail call <2 x float> @__divsc3(float noundef 2.500000e+01, float noundef 0.000000e+00, float noundef %1, float noundef %2) #6
  %4 = extractelement <2 x float> %3, i64 0
  %5 = extractelement <2 x float> %3, i64 1
  %6 = load volatile double, ptr @twice, align 8
  %7 = load volatile double, ptr getelementptr inbounds (i8, ptr @twice, i64 8), align 8
  %8 = tail call { double, double } @__divdc3(double noundef 1.000000e+01, double noundef 0.000000e+00, double noundef %6, double noundef %7) #6
  %9 = extractvalue { double, double } %8, 0
  %10 = extractvalue { double, double } %8, 1
  %11 = fpext float %4 to double
  %12 = fpext float %5 to double
  %13 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %11, double noundef %12, double noundef %9, double noundef %10)
  ret i32 0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree noinline nounwind uwtable
define internal void @show(i32 noundef %0, ...) unnamed_addr #2 {
  %2 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = icmp eq i32 %0, 0
  br i1 %3, label %4, label %8

4:                                                ; preds = %1
  %5 = getelementptr inbounds i8, ptr %2, i64 8
  %6 = load ptr, ptr %5, align 8
  %7 = load i32, ptr %2, align 16
  br label %47

8:                                                ; preds = %1
  %9 = load i32, ptr %2, align 16
  %10 = getelementptr inbounds i8, ptr %2, i64 8
  %11 = load ptr, ptr %10, align 8
  %12 = and i32 %0, 1
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %21, label %14

14:                                               ; preds = %8
  %15 = add nsw i32 %0, -1
  %16 = icmp ult i32 %9, 41
  br i1 %16, label %19, label %17

17:                                               ; preds = %14
  %18 = getelementptr i8, ptr %11, i64 8
  br label %21

19:                                               ; preds = %14
  %20 = add nuw nsw i32 %9, 8
  store i32 %20, ptr %2, align 16
  br label %21

21:                                               ; preds = %17, %19, %8
  %22 = phi ptr [ poison, %8 ], [ %18, %17 ], [ %11, %19 ]
  %23 = phi i32 [ poison, %8 ], [ %9, %17 ], [ %20, %19 ]
  %24 = phi ptr [ %11, %8 ], [ %18, %17 ], [ %11, %19 ]
  %25 = phi i32 [ %0, %8 ], [ %15, %19 ], [ %15, %17 ]
  %26 = phi i32 [ %9, %8 ], [ %9, %17 ], [ %20, %19 ]
  %27 = icmp eq i32 %0, 1
  br i1 %27, label %47, label %28

28:                                               ; preds = %21, %45
  %29 = phi ptr [ %41, %45 ], [ %24, %21 ]
  %30 = phi i32 [ %37, %45 ], [ %25, %21 ]
  %31 = phi i32 [ %42, %45 ], [ %26, %21 ]
  %32 = icmp ult i32 %31, 41
  %33 = getelementptr i8, ptr %29, i64 8
  %34 = add nuw nsw i32 %31, 8
  %35 = select i1 %32, ptr %29, ptr %33
  %36 = select i1 %32, i32 %34, i32 %31
  %37 = add nsw i32 %30, -2
  %38 = icmp ult i32 %36, 41
  %39 = getelementptr i8, ptr %35, i64 8
  %40 = add nuw nsw i32 %36, 8
  %41 = select i1 %38, ptr %35, ptr %39
  %42 = select i1 %38, i32 %40, i32 %36
  %43 = or i1 %32, %38
  br i1 %43, label %44, label %45

44:                                               ; preds = %28
  store i32 %42, ptr %2, align 16
  br label %45

45:                                               ; preds = %28, %44
  %46 = icmp eq i32 %37, 0
  br i1 %46, label %47, label %28, !llvm.loop !4

47:                                               ; preds = %21, %45, %4
  %48 = phi i32 [ %7, %4 ], [ %23, %21 ], [ %42, %45 ]
  %49 = phi ptr [ %6, %4 ], [ %22, %21 ], [ %41, %45 ]
  %50 = getelementptr inbounds i8, ptr %2, i64 8
  %51 = getelementptr inbounds i8, ptr %49, i64 31
  %52 = call align 32 ptr @llvm.ptrmask.p0.i64(ptr nonnull %51, i64 -32)
  %53 = getelementptr i8, ptr %52, i64 32
  store ptr %53, ptr %50, align 8
  %54 = load i64, ptr %52, align 32, !tbaa !6
  %55 = getelementptr inbounds i8, ptr %52, i64 16
  %56 = load i64, ptr %55, align 16, !tbaa !6
  %57 = icmp ult i32 %48, 41
  br i1 %57, label %58, label %64

58:                                               ; preds = %47
  %59 = getelementptr inbounds i8, ptr %2, i64 16
  %60 = load ptr, ptr %59, align 16
  %61 = zext nneg i32 %48 to i64
  %62 = getelementptr i8, ptr %60, i64 %61
  %63 = add nuw nsw i32 %48, 8
  store i32 %63, ptr %2, align 16
  br label %66

64:                                               ; preds = %47
  %65 = getelementptr i8, ptr %52, i64 40
  store ptr %65, ptr %50, align 8
  br label %66

66:                                               ; preds = %64, %58
  %67 = phi i64 [ 32, %58 ], [ 40, %64 ]
  %68 = phi ptr [ %62, %58 ], [ %53, %64 ]
  %69 = load i32, ptr %68, align 4, !tbaa !10
  %70 = getelementptr inbounds i8, ptr %2, i64 4
  %71 = load i32, ptr %70, align 4
  %72 = icmp ult i32 %71, 145
  br i1 %72, label %73, label %82

73:                                               ; preds = %66
  %74 = getelementptr inbounds i8, ptr %2, i64 16
  %75 = load ptr, ptr %74, align 16
  %76 = zext nneg i32 %71 to i64
  %77 = getelementptr i8, ptr %75, i64 %76
  %78 = getelementptr inbounds i8, ptr %77, i64 16
  %79 = load double, ptr %77, align 16
  %80 = load double, ptr %78, align 16
  %81 = add nuw nsw i32 %71, 32
  store i32 %81, ptr %70, align 4
  br label %90

82:                                               ; preds = %66
  %83 = getelementptr i8, ptr %52, i64 %67
  %84 = getelementptr inbounds i8, ptr %83, i64 8
  %85 = call align 16 ptr @llvm.ptrmask.p0.i64(ptr nonnull %84, i64 -16)
  %86 = getelementptr i8, ptr %85, i64 16
  store ptr %86, ptr %50, align 8
  %87 = load double, ptr %85, align 16, !tbaa !12
  %88 = getelementptr inbounds i8, ptr %85, i64 8
  %89 = load double, ptr %88, align 8, !tbaa !12
  br label %90

90:                                               ; preds = %82, %73
  %91 = phi double [ %80, %73 ], [ %89, %82 ]
  %92 = phi double [ %79, %73 ], [ %87, %82 ]
  %93 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i64 noundef %54, i64 noundef %56, i32 noundef %69, double noundef %92, double noundef %91)
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  ret void
}

declare <2 x float> @__divsc3(float, float, float, float) local_unnamed_addr

declare { double, double } @__divdc3(double, double, double, double) local_unnamed_addr

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #4

attributes #0 = { nounwind uwtable "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long long", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !8, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"double", !8, i64 0}
