; ModuleID = 'nbody.c'
source_filename = "nbody.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

%struct.Body = type { double, double, double, double, double, double, double }

@bodies = internal unnamed_addr global [12 x %struct.Body] zeroinitializer, align 8
@.str = private unnamed_addr constant [25 x i8] c"nbody checksum %08x%08x\0A\00", align 1
@seed = internal unnamed_addr global i32 2024, align 4

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = load i32, ptr @seed, align 4, !tbaa !5
  br label %3

2:                                                ; preds = %3
  store i32 %36, ptr @seed, align 4, !tbaa !5
  br label %45

3:                                                ; preds = %0, %3
  %4 = phi i64 [ 0, %0 ], [ %43, %3 ]
  %5 = phi i32 [ %1, %0 ], [ %36, %3 ]
  %6 = getelementptr inbounds i8, ptr @bodies, i64 %4
  %7 = mul i32 %5, 1664525
  %8 = add i32 %7, 1013904223
  %9 = uitofp i32 %8 to double
  %10 = fmul double %9, 0x3E00000000000000
  %11 = fadd double %10, -1.000000e+00
  store double %11, ptr %6, align 8, !tbaa !9
  %12 = mul i32 %8, 1664525
  %13 = add i32 %12, 1013904223
  %14 = uitofp i32 %13 to double
  %15 = fmul double %14, 0x3E00000000000000
  %16 = fadd double %15, -1.000000e+00
  %17 = getelementptr inbounds i8, ptr %6, i64 8
  store double %16, ptr %17, align 8, !tbaa !12
  %18 = mul i32 %13, 1664525
  %19 = add i32 %18, 1013904223
  %20 = uitofp i32 %19 to double
  %21 = fmul double %20, 0x3E00000000000000
  %22 = fadd double %21, -1.000000e+00
  %23 = getelementptr inbounds i8, ptr %6, i64 16
  store double %22, ptr %23, align 8, !tbaa !13
  %24 = fmul double %16, -6.000000e-01
  %25 = getelementptr inbounds i8, ptr %6, i64 24
  store double %24, ptr %25, align 8, !tbaa !14
  %26 = fmul double %11, 6.000000e-01
  %27 = getelementptr inbounds i8, ptr %6, i64 32
  store double %26, ptr %27, align 8, !tbaa !15
  %28 = mul i32 %19, 1664525
  %29 = add i32 %28, 1013904223
  %30 = uitofp i32 %29 to double
  %31 = fmul double %30, 0x3E00000000000000
  %32 = fadd double %31, -1.000000e+00
  %33 = fmul double %32, 1.000000e-01
  %34 = getelementptr inbounds i8, ptr %6, i64 40
  store double %33, ptr %34, align 8, !tbaa !16
  %35 = mul i32 %29, 1664525
  %36 = add i32 %35, 1013904223
  %37 = uitofp i32 %36 to double
  %38 = fmul double %37, 0x3E00000000000000
  %39 = fadd double %38, -1.000000e+00
  %40 = fmul double %39, 1.000000e-01
  %41 = fadd double %40, 1.500000e-01
  %42 = getelementptr inbounds i8, ptr %6, i64 48
  store double %41, ptr %42, align 8, !tbaa !17
  %43 = add nuw nsw i64 %4, 56
  %44 = icmp ult i64 %4, 616
  br i1 %44, label %3, label %2, !llvm.loop !18

45:                                               ; preds = %2, %113
  %46 = phi i32 [ 0, %2 ], [ %117, %113 ]
  %47 = phi i64 [ 0, %2 ], [ %116, %113 ]
  br label %53

48:                                               ; preds = %113
  %49 = lshr i64 %116, 32
  %50 = trunc nuw i64 %49 to i32
  %51 = trunc i64 %116 to i32
  %52 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %50, i32 noundef signext %51)
  ret i32 0

53:                                               ; preds = %45, %208
  %54 = phi i32 [ 0, %45 ], [ %209, %208 ]
  br label %122

55:                                               ; preds = %208, %79
  %56 = phi i64 [ %81, %79 ], [ 0, %208 ]
  %57 = phi double [ %80, %79 ], [ 0.000000e+00, %208 ]
  %58 = getelementptr inbounds [12 x %struct.Body], ptr @bodies, i64 0, i64 %56
  %59 = getelementptr inbounds i8, ptr %58, i64 48
  %60 = load double, ptr %59, align 8, !tbaa !17
  %61 = fmul double %60, 5.000000e-01
  %62 = getelementptr inbounds i8, ptr %58, i64 24
  %63 = load double, ptr %62, align 8, !tbaa !14
  %64 = fmul double %63, %63
  %65 = getelementptr inbounds i8, ptr %58, i64 32
  %66 = load double, ptr %65, align 8, !tbaa !15
  %67 = fmul double %66, %66
  %68 = fadd double %64, %67
  %69 = getelementptr inbounds i8, ptr %58, i64 40
  %70 = load double, ptr %69, align 8, !tbaa !16
  %71 = fmul double %70, %70
  %72 = fadd double %68, %71
  %73 = fmul double %61, %72
  %74 = fadd double %57, %73
  %75 = icmp eq i64 %56, 0
  br i1 %75, label %79, label %76

76:                                               ; preds = %55
  %77 = getelementptr inbounds i8, ptr %58, i64 8
  %78 = getelementptr inbounds i8, ptr %58, i64 16
  br label %83

79:                                               ; preds = %83, %55
  %80 = phi double [ %74, %55 ], [ %110, %83 ]
  %81 = add nuw nsw i64 %56, 1
  %82 = icmp eq i64 %81, 12
  br i1 %82, label %113, label %55, !llvm.loop !20

83:                                               ; preds = %83, %76
  %84 = phi i64 [ 0, %76 ], [ %111, %83 ]
  %85 = phi double [ %74, %76 ], [ %110, %83 ]
  %86 = getelementptr inbounds [12 x %struct.Body], ptr @bodies, i64 0, i64 %84
  %87 = load double, ptr %86, align 8, !tbaa !9
  %88 = load double, ptr %58, align 8, !tbaa !9
  %89 = fsub double %87, %88
  %90 = getelementptr inbounds i8, ptr %86, i64 8
  %91 = load double, ptr %90, align 8, !tbaa !12
  %92 = load double, ptr %77, align 8, !tbaa !12
  %93 = fsub double %91, %92
  %94 = getelementptr inbounds i8, ptr %86, i64 16
  %95 = load double, ptr %94, align 8, !tbaa !13
  %96 = load double, ptr %78, align 8, !tbaa !13
  %97 = fsub double %95, %96
  %98 = load double, ptr %59, align 8, !tbaa !17
  %99 = getelementptr inbounds i8, ptr %86, i64 48
  %100 = load double, ptr %99, align 8, !tbaa !17
  %101 = fmul double %98, %100
  %102 = fmul double %89, %89
  %103 = fmul double %93, %93
  %104 = fadd double %102, %103
  %105 = fmul double %97, %97
  %106 = fadd double %104, %105
  %107 = fadd double %106, 5.000000e-02
  %108 = tail call double @sqrt(double noundef %107) #2
  %109 = fdiv double %101, %108
  %110 = fsub double %85, %109
  %111 = add nuw nsw i64 %84, 1
  %112 = icmp eq i64 %111, %56
  br i1 %112, label %79, label %83, !llvm.loop !21

113:                                              ; preds = %79
  %114 = bitcast double %80 to i64
  %115 = mul i64 %47, 1000003
  %116 = add i64 %115, %114
  %117 = add nuw nsw i32 %46, 1
  %118 = icmp eq i32 %117, 36
  br i1 %118, label %48, label %45, !llvm.loop !22

119:                                              ; preds = %135, %122
  %120 = add nuw nsw i64 %124, 1
  %121 = icmp eq i64 %126, 12
  br i1 %121, label %186, label %122, !llvm.loop !23

122:                                              ; preds = %53, %119
  %123 = phi i64 [ %126, %119 ], [ 0, %53 ]
  %124 = phi i64 [ %120, %119 ], [ 1, %53 ]
  %125 = getelementptr inbounds [12 x %struct.Body], ptr @bodies, i64 0, i64 %123
  %126 = add nuw nsw i64 %123, 1
  %127 = icmp ult i64 %123, 11
  br i1 %127, label %128, label %119

128:                                              ; preds = %122
  %129 = getelementptr inbounds i8, ptr %125, i64 8
  %130 = getelementptr inbounds i8, ptr %125, i64 16
  %131 = getelementptr inbounds i8, ptr %125, i64 48
  %132 = getelementptr inbounds i8, ptr %125, i64 24
  %133 = getelementptr inbounds i8, ptr %125, i64 32
  %134 = getelementptr inbounds i8, ptr %125, i64 40
  br label %135

135:                                              ; preds = %135, %128
  %136 = phi i64 [ %124, %128 ], [ %184, %135 ]
  %137 = getelementptr inbounds [12 x %struct.Body], ptr @bodies, i64 0, i64 %136
  %138 = load double, ptr %137, align 8, !tbaa !9
  %139 = load double, ptr %125, align 8, !tbaa !9
  %140 = fsub double %138, %139
  %141 = getelementptr inbounds i8, ptr %137, i64 8
  %142 = load double, ptr %141, align 8, !tbaa !12
  %143 = load double, ptr %129, align 8, !tbaa !12
  %144 = fsub double %142, %143
  %145 = getelementptr inbounds i8, ptr %137, i64 16
  %146 = load double, ptr %145, align 8, !tbaa !13
  %147 = load double, ptr %130, align 8, !tbaa !13
  %148 = fsub double %146, %147
  %149 = fmul double %140, %140
  %150 = fmul double %144, %144
  %151 = fadd double %149, %150
  %152 = fmul double %148, %148
  %153 = fadd double %151, %152
  %154 = fadd double %153, 5.000000e-02
  %155 = tail call double @sqrt(double noundef %154) #2
  %156 = fmul double %155, %154
  %157 = fdiv double 1.000000e-03, %156
  %158 = getelementptr inbounds i8, ptr %137, i64 48
  %159 = load double, ptr %158, align 8, !tbaa !17
  %160 = fmul double %159, %157
  %161 = load double, ptr %131, align 8, !tbaa !17
  %162 = fmul double %161, %157
  %163 = fmul double %140, %160
  %164 = load double, ptr %132, align 8, !tbaa !14
  %165 = fadd double %164, %163
  store double %165, ptr %132, align 8, !tbaa !14
  %166 = fmul double %144, %160
  %167 = load double, ptr %133, align 8, !tbaa !15
  %168 = fadd double %167, %166
  store double %168, ptr %133, align 8, !tbaa !15
  %169 = fmul double %148, %160
  %170 = load double, ptr %134, align 8, !tbaa !16
  %171 = fadd double %170, %169
  store double %171, ptr %134, align 8, !tbaa !16
  %172 = fmul double %140, %162
  %173 = getelementptr inbounds i8, ptr %137, i64 24
  %174 = load double, ptr %173, align 8, !tbaa !14
  %175 = fsub double %174, %172
  store double %175, ptr %173, align 8, !tbaa !14
  %176 = fmul double %144, %162
  %177 = getelementptr inbounds i8, ptr %137, i64 32
  %178 = load double, ptr %177, align 8, !tbaa !15
  %179 = fsub double %178, %176
  store double %179, ptr %177, align 8, !tbaa !15
  %180 = fmul double %148, %162
  %181 = getelementptr inbounds i8, ptr %137, i64 40
  %182 = load double, ptr %181, align 8, !tbaa !16
  %183 = fsub double %182, %180
  store double %183, ptr %181, align 8, !tbaa !16
  %184 = add nuw nsw i64 %136, 1
  %185 = icmp eq i64 %184, 12
  br i1 %185, label %119, label %135, !llvm.loop !24

186:                                              ; preds = %119, %186
  %187 = phi i64 [ %206, %186 ], [ 0, %119 ]
  %188 = getelementptr inbounds i8, ptr @bodies, i64 %187
  %189 = getelementptr inbounds i8, ptr %188, i64 24
  %190 = load double, ptr %189, align 8, !tbaa !14
  %191 = fmul double %190, 1.000000e-03
  %192 = load double, ptr %188, align 8, !tbaa !9
  %193 = fadd double %192, %191
  store double %193, ptr %188, align 8, !tbaa !9
  %194 = getelementptr inbounds i8, ptr %188, i64 32
  %195 = load double, ptr %194, align 8, !tbaa !15
  %196 = fmul double %195, 1.000000e-03
  %197 = getelementptr inbounds i8, ptr %188, i64 8
  %198 = load double, ptr %197, align 8, !tbaa !12
  %199 = fadd double %198, %196
  store double %199, ptr %197, align 8, !tbaa !12
  %200 = getelementptr inbounds i8, ptr %188, i64 40
  %201 = load double, ptr %200, align 8, !tbaa !16
  %202 = fmul double %201, 1.000000e-03
  %203 = getelementptr inbounds i8, ptr %188, i64 16
  %204 = load double, ptr %203, align 8, !tbaa !13
  %205 = fadd double %204, %202
  store double %205, ptr %203, align 8, !tbaa !13
  %206 = add nuw nsw i64 %187, 56
  %207 = icmp ult i64 %187, 616
  br i1 %207, label %186, label %208, !llvm.loop !25

208:                                              ; preds = %186
  %209 = add nuw nsw i32 %54, 1
  %210 = icmp eq i32 %209, 100
  br i1 %210, label %55, label %53, !llvm.loop !26
}

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

; Function Attrs: mustprogress nofree nounwind willreturn memory(write)
declare dso_local double @sqrt(double noundef) local_unnamed_addr #1

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nofree nounwind willreturn memory(write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #2 = { nounwind }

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
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40, !11, i64 48}
!11 = !{!"double", !7, i64 0}
!12 = !{!10, !11, i64 8}
!13 = !{!10, !11, i64 16}
!14 = !{!10, !11, i64 24}
!15 = !{!10, !11, i64 32}
!16 = !{!10, !11, i64 40}
!17 = !{!10, !11, i64 48}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = distinct !{!20, !19}
!21 = distinct !{!21, !19}
!22 = distinct !{!22, !19}
!23 = distinct !{!23, !19}
!24 = distinct !{!24, !19}
!25 = distinct !{!25, !19}
!26 = distinct !{!26, !19}
