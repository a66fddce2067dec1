; ModuleID = 'fir_bank.c'
source_filename = "fir_bank.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

@input = internal unnamed_addr global [2048 x float] zeroinitializer, align 4
@output = internal unnamed_addr global [2048 x float] zeroinitializer, align 4
@.str = private unnamed_addr constant [24 x i8] c"fir_bank checksum %08x\0A\00", align 1
@seed = internal unnamed_addr global i32 99, align 4

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = alloca [8 x float], align 4
  %2 = alloca [8 x float], align 4
  %3 = alloca [8 x float], align 4
  %4 = alloca [8 x float], align 4
  %5 = alloca [8 x float], align 4
  %6 = alloca [32 x float], align 4
  %7 = alloca [32 x float], align 4
  %8 = load i32, ptr @seed, align 4, !tbaa !5
  br label %9

9:                                                ; preds = %0, %136
  %10 = phi i32 [ 0, %0 ], [ %137, %136 ]
  %11 = phi i32 [ 0, %0 ], [ %145, %136 ]
  %12 = phi i32 [ %8, %0 ], [ %67, %136 ]
  br label %120

13:                                               ; preds = %136
  store i32 %67, ptr @seed, align 4, !tbaa !5
  %14 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %145)
  ret i32 0

15:                                               ; preds = %120
  %16 = mul i32 %128, 1664525
  %17 = add i32 %16, 1013904223
  %18 = lshr i32 %17, 8
  %19 = and i32 %18, 15
  %20 = add nuw nsw i32 %19, 17
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %6) #3
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %7) #3
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(128) %7, i8 0, i64 128, i1 false), !tbaa !9
  %21 = zext nneg i32 %20 to i64
  br label %22

22:                                               ; preds = %22, %15
  %23 = phi i64 [ 0, %15 ], [ %26, %22 ]
  %24 = phi i32 [ 0, %15 ], [ %27, %22 ]
  %25 = phi float [ 0.000000e+00, %15 ], [ %33, %22 ]
  %26 = add nuw nsw i64 %23, 1
  %27 = add nuw nsw i32 %24, 1
  %28 = sub nsw i32 %20, %24
  %29 = trunc nuw nsw i64 %26 to i32
  %30 = mul nsw i32 %28, %29
  %31 = uitofp i32 %30 to float
  %32 = getelementptr inbounds [32 x float], ptr %6, i64 0, i64 %23
  store float %31, ptr %32, align 4, !tbaa !9
  %33 = fadd float %25, %31
  %34 = icmp eq i64 %26, %21
  br i1 %34, label %35, label %22, !llvm.loop !11

35:                                               ; preds = %22, %35
  %36 = phi i64 [ %40, %35 ], [ 0, %22 ]
  %37 = getelementptr inbounds [32 x float], ptr %6, i64 0, i64 %36
  %38 = load float, ptr %37, align 4, !tbaa !9
  %39 = fdiv float %38, %33
  store float %39, ptr %37, align 4, !tbaa !9
  %40 = add nuw nsw i64 %36, 1
  %41 = icmp eq i64 %40, %21
  br i1 %41, label %42, label %35, !llvm.loop !13

42:                                               ; preds = %35, %48
  %43 = phi i64 [ %50, %48 ], [ 0, %35 ]
  %44 = getelementptr inbounds float, ptr @input, i64 %43
  %45 = load float, ptr %44, align 4, !tbaa !9
  %46 = and i64 %43, 31
  %47 = getelementptr inbounds [32 x float], ptr %7, i64 0, i64 %46
  store float %45, ptr %47, align 4, !tbaa !9
  br label %52

48:                                               ; preds = %52
  %49 = getelementptr inbounds float, ptr @output, i64 %43
  store float %62, ptr %49, align 4, !tbaa !9
  %50 = add nuw nsw i64 %43, 1
  %51 = icmp eq i64 %50, 2048
  br i1 %51, label %65, label %42, !llvm.loop !14

52:                                               ; preds = %42, %52
  %53 = phi i64 [ %63, %52 ], [ 0, %42 ]
  %54 = phi float [ %62, %52 ], [ 0.000000e+00, %42 ]
  %55 = getelementptr inbounds [32 x float], ptr %6, i64 0, i64 %53
  %56 = load float, ptr %55, align 4, !tbaa !9
  %57 = sub nsw i64 %43, %53
  %58 = and i64 %57, 31
  %59 = getelementptr inbounds [32 x float], ptr %7, i64 0, i64 %58
  %60 = load float, ptr %59, align 4, !tbaa !9
  %61 = fmul float %56, %60
  %62 = fadd float %54, %61
  %63 = add nuw nsw i64 %53, 1
  %64 = icmp eq i64 %63, %21
  br i1 %64, label %48, label %52, !llvm.loop !15

65:                                               ; preds = %48
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %7) #3
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %6) #3
  %66 = mul i32 %17, 1664525
  %67 = add i32 %66, 1013904223
  %68 = lshr i32 %67, 8
  %69 = urem i32 %68, 6
  %70 = add nuw nsw i32 %69, 3
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %1) #3
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %2) #3
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %3) #3
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %4) #3
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %5) #3
  %71 = zext nneg i32 %70 to i64
  %72 = shl nuw nsw i64 %71, 2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(1) %5, i8 0, i64 %72, i1 false), !tbaa !9
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(1) %4, i8 0, i64 %72, i1 false), !tbaa !9
  br label %73

73:                                               ; preds = %73, %65
  %74 = phi i64 [ 0, %65 ], [ %87, %73 ]
  %75 = trunc nuw nsw i64 %74 to i32
  %76 = uitofp nneg i32 %75 to float
  %77 = fmul float %76, 0x3FA47AE140000000
  %78 = fadd float %77, 5.000000e-01
  %79 = fmul float %78, 0xBFF99999A0000000
  %80 = getelementptr inbounds [8 x float], ptr %2, i64 0, i64 %74
  store float %79, ptr %80, align 4, !tbaa !9
  %81 = fmul float %78, %78
  %82 = getelementptr inbounds [8 x float], ptr %3, i64 0, i64 %74
  store float %81, ptr %82, align 4, !tbaa !9
  %83 = fadd float %79, 1.000000e+00
  %84 = fadd float %81, %83
  %85 = fmul float %84, 2.500000e-01
  %86 = getelementptr inbounds [8 x float], ptr %1, i64 0, i64 %74
  store float %85, ptr %86, align 4, !tbaa !9
  %87 = add nuw nsw i64 %74, 1
  %88 = icmp eq i64 %87, %71
  br i1 %88, label %89, label %73, !llvm.loop !16

89:                                               ; preds = %73, %93
  %90 = phi i64 [ %94, %93 ], [ 0, %73 ]
  %91 = getelementptr inbounds float, ptr @output, i64 %90
  %92 = load float, ptr %91, align 4, !tbaa !9
  br label %96

93:                                               ; preds = %96
  store float %104, ptr %91, align 4, !tbaa !9
  %94 = add nuw nsw i64 %90, 1
  %95 = icmp eq i64 %94, 2048
  br i1 %95, label %119, label %89, !llvm.loop !17

96:                                               ; preds = %89, %96
  %97 = phi i64 [ %117, %96 ], [ 0, %89 ]
  %98 = phi float [ %104, %96 ], [ %92, %89 ]
  %99 = getelementptr inbounds [8 x float], ptr %1, i64 0, i64 %97
  %100 = load float, ptr %99, align 4, !tbaa !9
  %101 = fmul float %98, %100
  %102 = getelementptr inbounds [8 x float], ptr %4, i64 0, i64 %97
  %103 = load float, ptr %102, align 4, !tbaa !9
  %104 = fadd float %101, %103
  %105 = fmul float %101, 2.000000e+00
  %106 = getelementptr inbounds [8 x float], ptr %2, i64 0, i64 %97
  %107 = load float, ptr %106, align 4, !tbaa !9
  %108 = fmul float %107, %104
  %109 = fsub float %105, %108
  %110 = getelementptr inbounds [8 x float], ptr %5, i64 0, i64 %97
  %111 = load float, ptr %110, align 4, !tbaa !9
  %112 = fadd float %111, %109
  store float %112, ptr %102, align 4, !tbaa !9
  %113 = getelementptr inbounds [8 x float], ptr %3, i64 0, i64 %97
  %114 = load float, ptr %113, align 4, !tbaa !9
  %115 = fmul float %104, %114
  %116 = fsub float %101, %115
  store float %116, ptr %110, align 4, !tbaa !9
  %117 = add nuw nsw i64 %97, 1
  %118 = icmp eq i64 %117, %71
  br i1 %118, label %93, label %96, !llvm.loop !18

119:                                              ; preds = %93
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %5) #3
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %4) #3
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %3) #3
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %2) #3
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %1) #3
  br label %139

120:                                              ; preds = %9, %120
  %121 = phi i64 [ 0, %9 ], [ %134, %120 ]
  %122 = phi i32 [ %12, %9 ], [ %128, %120 ]
  %123 = trunc nuw nsw i64 %121 to i32
  %124 = and i32 %123, 127
  %125 = uitofp nneg i32 %124 to float
  %126 = fmul float %125, 7.812500e-03
  %127 = mul i32 %122, 1664525
  %128 = add i32 %127, 1013904223
  %129 = lshr i32 %128, 8
  %130 = uitofp nneg i32 %129 to float
  %131 = fmul float %130, 0x3E70000000000000
  %132 = fadd float %126, %131
  %133 = getelementptr inbounds [2048 x float], ptr @input, i64 0, i64 %121
  store float %132, ptr %133, align 4, !tbaa !9
  %134 = add nuw nsw i64 %121, 1
  %135 = icmp eq i64 %134, 2048
  br i1 %135, label %15, label %120, !llvm.loop !19

136:                                              ; preds = %139
  %137 = add nuw nsw i32 %10, 1
  %138 = icmp eq i32 %137, 33
  br i1 %138, label %13, label %9, !llvm.loop !20

139:                                              ; preds = %119, %139
  %140 = phi i64 [ 0, %119 ], [ %146, %139 ]
  %141 = phi i32 [ %11, %119 ], [ %145, %139 ]
  %142 = getelementptr inbounds [2048 x float], ptr @output, i64 0, i64 %140
  %143 = load i32, ptr %142, align 4
  %144 = mul i32 %141, 31
  %145 = add i32 %143, %144
  %146 = add nuw nsw i64 %140, 1
  %147 = icmp eq i64 %146, 2048
  br i1 %147, label %136, label %139, !llvm.loop !21
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"lp64"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv64i2p1_m2p0_a2p1_c2p0_zmmul1p0"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
!13 = distinct !{!13, !12}
!14 = distinct !{!14, !12}
!15 = distinct !{!15, !12}
!16 = distinct !{!16, !12}
!17 = distinct !{!17, !12}
!18 = distinct !{!18, !12}
!19 = distinct !{!19, !12}
!20 = distinct !{!20, !12}
!21 = distinct !{!21, !12}
