; ModuleID = 'matmul_f32.c'
source_filename = "matmul_f32.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

@a = internal unnamed_addr global [64 x [64 x float]] zeroinitializer, align 4
@b = internal unnamed_addr global [64 x [64 x float]] zeroinitializer, align 4
@c = internal unnamed_addr global [64 x [64 x float]] zeroinitializer, align 4
@.str = private unnamed_addr constant [26 x i8] c"matmul_f32 checksum %08x\0A\00", align 1
@seed = internal unnamed_addr global i32 7, align 4

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = load i32, ptr @seed, align 4, !tbaa !5
  br label %2

2:                                                ; preds = %0, %6
  %3 = phi i64 [ 0, %0 ], [ %7, %6 ]
  %4 = phi i32 [ %1, %0 ], [ %20, %6 ]
  br label %9

5:                                                ; preds = %6
  store i32 %20, ptr @seed, align 4, !tbaa !5
  br label %28

6:                                                ; preds = %9
  %7 = add nuw nsw i64 %3, 1
  %8 = icmp eq i64 %7, 64
  br i1 %8, label %5, label %2, !llvm.loop !9

9:                                                ; preds = %2, %9
  %10 = phi i64 [ 0, %2 ], [ %26, %9 ]
  %11 = phi i32 [ %4, %2 ], [ %20, %9 ]
  %12 = mul i32 %11, 1664525
  %13 = add i32 %12, 1013904223
  %14 = lshr i32 %13, 8
  %15 = uitofp nneg i32 %14 to float
  %16 = fmul float %15, 0x3E80000000000000
  %17 = fadd float %16, -1.000000e+00
  %18 = getelementptr inbounds [64 x [64 x float]], ptr @a, i64 0, i64 %3, i64 %10
  store float %17, ptr %18, align 4, !tbaa !11
  %19 = mul i32 %13, 1664525
  %20 = add i32 %19, 1013904223
  %21 = lshr i32 %20, 8
  %22 = uitofp nneg i32 %21 to float
  %23 = fmul float %22, 0x3E80000000000000
  %24 = fadd float %23, -1.000000e+00
  %25 = getelementptr inbounds [64 x [64 x float]], ptr @b, i64 0, i64 %3, i64 %10
  store float %24, ptr %25, align 4, !tbaa !11
  %26 = add nuw nsw i64 %10, 1
  %27 = icmp eq i64 %26, 64
  br i1 %27, label %6, label %9, !llvm.loop !13

28:                                               ; preds = %5, %193
  %29 = phi i64 [ 0, %5 ], [ %202, %193 ]
  %30 = phi i32 [ 0, %5 ], [ %190, %193 ]
  %31 = phi i32 [ %20, %5 ], [ %195, %193 ]
  br label %34

32:                                               ; preds = %193
  store i32 %195, ptr @seed, align 4, !tbaa !5
  %33 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %190)
  ret i32 0

34:                                               ; preds = %28, %38
  %35 = phi i64 [ %39, %38 ], [ 0, %28 ]
  br label %36

36:                                               ; preds = %41, %34
  %37 = phi i64 [ 0, %34 ], [ %43, %41 ]
  br label %45

38:                                               ; preds = %41
  %39 = add nuw nsw i64 %35, 1
  %40 = icmp eq i64 %39, 64
  br i1 %40, label %56, label %34, !llvm.loop !14

41:                                               ; preds = %45
  %42 = getelementptr inbounds [64 x float], ptr @c, i64 %35, i64 %37
  store float %53, ptr %42, align 4, !tbaa !11
  %43 = add nuw nsw i64 %37, 1
  %44 = icmp eq i64 %43, 64
  br i1 %44, label %38, label %36, !llvm.loop !15

45:                                               ; preds = %45, %36
  %46 = phi i64 [ 0, %36 ], [ %54, %45 ]
  %47 = phi float [ 0.000000e+00, %36 ], [ %53, %45 ]
  %48 = getelementptr inbounds [64 x float], ptr @a, i64 %35, i64 %46
  %49 = load float, ptr %48, align 4, !tbaa !11
  %50 = getelementptr inbounds [64 x float], ptr @b, i64 %46, i64 %37
  %51 = load float, ptr %50, align 4, !tbaa !11
  %52 = fmul float %49, %51
  %53 = fadd float %47, %52
  %54 = add nuw nsw i64 %46, 1
  %55 = icmp eq i64 %54, 64
  br i1 %55, label %41, label %45, !llvm.loop !16

56:                                               ; preds = %38, %66
  %57 = phi i64 [ %67, %66 ], [ 0, %38 ]
  %58 = or disjoint i64 %57, 1
  %59 = or disjoint i64 %57, 2
  %60 = or disjoint i64 %57, 3
  br label %61

61:                                               ; preds = %69, %56
  %62 = phi i64 [ 0, %56 ], [ %86, %69 ]
  %63 = or disjoint i64 %62, 1
  %64 = or disjoint i64 %62, 2
  %65 = or disjoint i64 %62, 3
  br label %88

66:                                               ; preds = %69
  %67 = add nuw nsw i64 %57, 4
  %68 = icmp ult i64 %57, 60
  br i1 %68, label %56, label %156, !llvm.loop !17

69:                                               ; preds = %88
  %70 = getelementptr inbounds [64 x float], ptr @a, i64 %57, i64 %62
  store float %117, ptr %70, align 4, !tbaa !11
  %71 = getelementptr inbounds [64 x float], ptr @a, i64 %57, i64 %63
  store float %119, ptr %71, align 4, !tbaa !11
  %72 = getelementptr inbounds [64 x float], ptr @a, i64 %57, i64 %64
  store float %121, ptr %72, align 4, !tbaa !11
  %73 = getelementptr inbounds [64 x float], ptr @a, i64 %57, i64 %65
  store float %123, ptr %73, align 4, !tbaa !11
  %74 = getelementptr inbounds [64 x float], ptr @a, i64 %58, i64 %62
  store float %127, ptr %74, align 4, !tbaa !11
  %75 = getelementptr inbounds [64 x float], ptr @a, i64 %58, i64 %63
  store float %129, ptr %75, align 4, !tbaa !11
  %76 = getelementptr inbounds [64 x float], ptr @a, i64 %58, i64 %64
  store float %131, ptr %76, align 4, !tbaa !11
  %77 = getelementptr inbounds [64 x float], ptr @a, i64 %58, i64 %65
  store float %133, ptr %77, align 4, !tbaa !11
  %78 = getelementptr inbounds [64 x float], ptr @a, i64 %59, i64 %62
  store float %137, ptr %78, align 4, !tbaa !11
  %79 = getelementptr inbounds [64 x float], ptr @a, i64 %59, i64 %63
  store float %139, ptr %79, align 4, !tbaa !11
  %80 = getelementptr inbounds [64 x float], ptr @a, i64 %59, i64 %64
  store float %141, ptr %80, align 4, !tbaa !11
  %81 = getelementptr inbounds [64 x float], ptr @a, i64 %59, i64 %65
  store float %143, ptr %81, align 4, !tbaa !11
  %82 = getelementptr inbounds [64 x float], ptr @a, i64 %60, i64 %62
  store float %147, ptr %82, align 4, !tbaa !11
  %83 = getelementptr inbounds [64 x float], ptr @a, i64 %60, i64 %63
  store float %149, ptr %83, align 4, !tbaa !11
  %84 = getelementptr inbounds [64 x float], ptr @a, i64 %60, i64 %64
  store float %151, ptr %84, align 4, !tbaa !11
  %85 = getelementptr inbounds [64 x float], ptr @a, i64 %60, i64 %65
  store float %153, ptr %85, align 4, !tbaa !11
  %86 = add nuw nsw i64 %62, 4
  %87 = icmp ult i64 %62, 60
  br i1 %87, label %61, label %66, !llvm.loop !18

88:                                               ; preds = %88, %61
  %89 = phi i64 [ 0, %61 ], [ %154, %88 ]
  %90 = phi float [ 0.000000e+00, %61 ], [ %117, %88 ]
  %91 = phi float [ 0.000000e+00, %61 ], [ %153, %88 ]
  %92 = phi float [ 0.000000e+00, %61 ], [ %151, %88 ]
  %93 = phi float [ 0.000000e+00, %61 ], [ %149, %88 ]
  %94 = phi float [ 0.000000e+00, %61 ], [ %147, %88 ]
  %95 = phi float [ 0.000000e+00, %61 ], [ %143, %88 ]
  %96 = phi float [ 0.000000e+00, %61 ], [ %141, %88 ]
  %97 = phi float [ 0.000000e+00, %61 ], [ %139, %88 ]
  %98 = phi float [ 0.000000e+00, %61 ], [ %137, %88 ]
  %99 = phi float [ 0.000000e+00, %61 ], [ %133, %88 ]
  %100 = phi float [ 0.000000e+00, %61 ], [ %131, %88 ]
  %101 = phi float [ 0.000000e+00, %61 ], [ %129, %88 ]
  %102 = phi float [ 0.000000e+00, %61 ], [ %127, %88 ]
  %103 = phi float [ 0.000000e+00, %61 ], [ %123, %88 ]
  %104 = phi float [ 0.000000e+00, %61 ], [ %121, %88 ]
  %105 = phi float [ 0.000000e+00, %61 ], [ %119, %88 ]
  %106 = getelementptr inbounds [64 x float], ptr @c, i64 %89, i64 %62
  %107 = load float, ptr %106, align 4, !tbaa !11
  %108 = getelementptr inbounds [64 x float], ptr @c, i64 %89, i64 %63
  %109 = load float, ptr %108, align 4, !tbaa !11
  %110 = getelementptr inbounds [64 x float], ptr @c, i64 %89, i64 %64
  %111 = load float, ptr %110, align 4, !tbaa !11
  %112 = getelementptr inbounds [64 x float], ptr @c, i64 %89, i64 %65
  %113 = load float, ptr %112, align 4, !tbaa !11
  %114 = getelementptr inbounds [64 x float], ptr @b, i64 %57, i64 %89
  %115 = load float, ptr %114, align 4, !tbaa !11
  %116 = fmul float %107, %115
  %117 = fadd float %90, %116
  %118 = fmul float %109, %115
  %119 = fadd float %105, %118
  %120 = fmul float %111, %115
  %121 = fadd float %104, %120
  %122 = fmul float %113, %115
  %123 = fadd float %103, %122
  %124 = getelementptr inbounds [64 x float], ptr @b, i64 %58, i64 %89
  %125 = load float, ptr %124, align 4, !tbaa !11
  %126 = fmul float %107, %125
  %127 = fadd float %102, %126
  %128 = fmul float %109, %125
  %129 = fadd float %101, %128
  %130 = fmul float %111, %125
  %131 = fadd float %100, %130
  %132 = fmul float %113, %125
  %133 = fadd float %99, %132
  %134 = getelementptr inbounds [64 x float], ptr @b, i64 %59, i64 %89
  %135 = load float, ptr %134, align 4, !tbaa !11
  %136 = fmul float %107, %135
  %137 = fadd float %98, %136
  %138 = fmul float %109, %135
  %139 = fadd float %97, %138
  %140 = fmul float %111, %135
  %141 = fadd float %96, %140
  %142 = fmul float %113, %135
  %143 = fadd float %95, %142
  %144 = getelementptr inbounds [64 x float], ptr @b, i64 %60, i64 %89
  %145 = load float, ptr %144, align 4, !tbaa !11
  %146 = fmul float %107, %145
  %147 = fadd float %94, %146
  %148 = fmul float %109, %145
  %149 = fadd float %93, %148
  %150 = fmul float %111, %145
  %151 = fadd float %92, %150
  %152 = fmul float %113, %145
  %153 = fadd float %91, %152
  %154 = add nuw nsw i64 %89, 1
  %155 = icmp eq i64 %154, 64
  br i1 %155, label %69, label %88, !llvm.loop !19

156:                                              ; preds = %66, %161
  %157 = phi i64 [ %162, %161 ], [ 0, %66 ]
  %158 = phi float [ %173, %161 ], [ 0.000000e+00, %66 ]
  br label %164

159:                                              ; preds = %161
  %160 = fdiv float 1.000000e+00, %173
  br label %176

161:                                              ; preds = %164
  %162 = add nuw nsw i64 %157, 1
  %163 = icmp eq i64 %162, 64
  br i1 %163, label %159, label %156, !llvm.loop !20

164:                                              ; preds = %164, %156
  %165 = phi i64 [ 0, %156 ], [ %174, %164 ]
  %166 = phi float [ %158, %156 ], [ %173, %164 ]
  %167 = getelementptr inbounds [64 x float], ptr @a, i64 %157, i64 %165
  %168 = load float, ptr %167, align 4, !tbaa !11
  %169 = fcmp olt float %168, 0.000000e+00
  %170 = fneg float %168
  %171 = select i1 %169, float %170, float %168
  %172 = fcmp ogt float %171, %166
  %173 = select i1 %172, float %171, float %166
  %174 = add nuw nsw i64 %165, 1
  %175 = icmp eq i64 %174, 64
  br i1 %175, label %161, label %164, !llvm.loop !21

176:                                              ; preds = %179, %159
  %177 = phi i64 [ 0, %159 ], [ %180, %179 ]
  %178 = phi i32 [ %30, %159 ], [ %190, %179 ]
  br label %182

179:                                              ; preds = %182
  %180 = add nuw nsw i64 %177, 1
  %181 = icmp eq i64 %180, 64
  br i1 %181, label %193, label %176, !llvm.loop !22

182:                                              ; preds = %182, %176
  %183 = phi i64 [ 0, %176 ], [ %191, %182 ]
  %184 = phi i32 [ %178, %176 ], [ %190, %182 ]
  %185 = getelementptr inbounds [64 x float], ptr @a, i64 %177, i64 %183
  %186 = load float, ptr %185, align 4, !tbaa !11
  %187 = fmul float %160, %186
  store float %187, ptr %185, align 4, !tbaa !11
  %188 = bitcast float %187 to i32
  %189 = mul i32 %184, 31
  %190 = add i32 %189, %188
  %191 = add nuw nsw i64 %183, 1
  %192 = icmp eq i64 %191, 64
  br i1 %192, label %179, label %182, !llvm.loop !23

193:                                              ; preds = %179
  %194 = mul i32 %31, 1664525
  %195 = add i32 %194, 1013904223
  %196 = lshr i32 %195, 8
  %197 = uitofp nneg i32 %196 to float
  %198 = fmul float %197, 0x3E80000000000000
  %199 = fadd float %198, -1.000000e+00
  %200 = mul nuw nsw i64 %29, 7
  %201 = getelementptr inbounds [64 x [64 x float]], ptr @b, i64 0, i64 %29, i64 %200
  store float %199, ptr %201, align 4, !tbaa !11
  %202 = add nuw nsw i64 %29, 1
  %203 = icmp eq i64 %202, 7
  br i1 %203, label %32, label %28, !llvm.loop !24
}

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !7, i64 0}
!13 = distinct !{!13, !10}
!14 = distinct !{!14, !10}
!15 = distinct !{!15, !10}
!16 = distinct !{!16, !10}
!17 = distinct !{!17, !10}
!18 = distinct !{!18, !10}
!19 = distinct !{!19, !10}
!20 = distinct !{!20, !10}
!21 = distinct !{!21, !10}
!22 = distinct !{!22, !10}
!23 = distinct !{!23, !10}
!24 = distinct !{!24, !10}
