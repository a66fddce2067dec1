; ModuleID = 'bytecode.c'
source_filename = "bytecode.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

@.str = private unnamed_addr constant [24 x i8] c"bytecode checksum %08x\0A\00", align 1
@label.2 = internal unnamed_addr global i1 false, align 1
@label.3 = internal unnamed_addr global i1 false, align 1
@code = internal unnamed_addr global [256 x i8] zeroinitializer, align 1

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = alloca [16 x i32], align 4
  %2 = alloca [5 x i32], align 4
  call void @llvm.lifetime.start.p0(i64 20, ptr nonnull %2) #4
  %3 = getelementptr inbounds i8, ptr %2, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %3, i8 0, i64 12, i1 false)
  tail call fastcc void @assemble()
  tail call fastcc void @assemble()
  %4 = getelementptr inbounds i8, ptr %2, i64 4
  br label %7

5:                                                ; preds = %114
  %6 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %116)
  call void @llvm.lifetime.end.p0(i64 20, ptr nonnull %2) #4
  ret i32 0

7:                                                ; preds = %0, %114
  %8 = phi i32 [ 0, %0 ], [ %117, %114 ]
  %9 = phi i32 [ 0, %0 ], [ %116, %114 ]
  %10 = and i32 %9, 4095
  %11 = add nuw nsw i32 %10, 5000
  store i32 %11, ptr %2, align 4, !tbaa !5
  %12 = add nuw nsw i32 %10, 5100
  store i32 %12, ptr %4, align 4, !tbaa !5
  %13 = mul i32 %9, 33
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %1) #4
  br label %14

14:                                               ; preds = %109, %7
  %15 = phi ptr [ %1, %7 ], [ %110, %109 ]
  %16 = phi ptr [ @code, %7 ], [ %111, %109 ]
  %17 = getelementptr inbounds i8, ptr %16, i64 1
  %18 = load i8, ptr %16, align 1, !tbaa !9
  switch i8 %18, label %114 [
    i8 0, label %19
    i8 1, label %24
    i8 2, label %31
    i8 3, label %38
    i8 4, label %41
    i8 5, label %43
    i8 6, label %48
    i8 7, label %53
    i8 8, label %58
    i8 9, label %63
    i8 10, label %68
    i8 11, label %73
    i8 12, label %79
    i8 13, label %85
    i8 14, label %89
    i8 15, label %99
    i8 16, label %112
  ]

19:                                               ; preds = %14
  %20 = getelementptr inbounds i8, ptr %16, i64 2
  %21 = load i8, ptr %17, align 1, !tbaa !9
  %22 = zext i8 %21 to i32
  %23 = getelementptr inbounds i8, ptr %15, i64 4
  store i32 %22, ptr %23, align 4, !tbaa !5
  br label %109

24:                                               ; preds = %14
  %25 = getelementptr inbounds i8, ptr %16, i64 2
  %26 = load i8, ptr %17, align 1, !tbaa !9
  %27 = zext i8 %26 to i64
  %28 = getelementptr inbounds i32, ptr %2, i64 %27
  %29 = load i32, ptr %28, align 4, !tbaa !5
  %30 = getelementptr inbounds i8, ptr %15, i64 4
  store i32 %29, ptr %30, align 4, !tbaa !5
  br label %109

31:                                               ; preds = %14
  %32 = getelementptr inbounds i8, ptr %15, i64 -4
  %33 = load i32, ptr %15, align 4, !tbaa !5
  %34 = getelementptr inbounds i8, ptr %16, i64 2
  %35 = load i8, ptr %17, align 1, !tbaa !9
  %36 = zext i8 %35 to i64
  %37 = getelementptr inbounds i32, ptr %2, i64 %36
  store i32 %33, ptr %37, align 4, !tbaa !5
  br label %109

38:                                               ; preds = %14
  %39 = load i32, ptr %15, align 4, !tbaa !5
  %40 = getelementptr inbounds i8, ptr %15, i64 4
  store i32 %39, ptr %40, align 4, !tbaa !5
  br label %109

41:                                               ; preds = %14
  %42 = getelementptr inbounds i8, ptr %15, i64 -4
  br label %109

43:                                               ; preds = %14
  %44 = getelementptr inbounds i8, ptr %15, i64 -4
  %45 = load i32, ptr %15, align 4, !tbaa !5
  %46 = load i32, ptr %44, align 4, !tbaa !5
  %47 = add i32 %46, %45
  store i32 %47, ptr %44, align 4, !tbaa !5
  br label %109

48:                                               ; preds = %14
  %49 = getelementptr inbounds i8, ptr %15, i64 -4
  %50 = load i32, ptr %15, align 4, !tbaa !5
  %51 = load i32, ptr %49, align 4, !tbaa !5
  %52 = sub i32 %51, %50
  store i32 %52, ptr %49, align 4, !tbaa !5
  br label %109

53:                                               ; preds = %14
  %54 = getelementptr inbounds i8, ptr %15, i64 -4
  %55 = load i32, ptr %15, align 4, !tbaa !5
  %56 = load i32, ptr %54, align 4, !tbaa !5
  %57 = mul i32 %56, %55
  store i32 %57, ptr %54, align 4, !tbaa !5
  br label %109

58:                                               ; preds = %14
  %59 = getelementptr inbounds i8, ptr %15, i64 -4
  %60 = load i32, ptr %15, align 4, !tbaa !5
  %61 = load i32, ptr %59, align 4, !tbaa !5
  %62 = urem i32 %61, %60
  store i32 %62, ptr %59, align 4, !tbaa !5
  br label %109

63:                                               ; preds = %14
  %64 = getelementptr inbounds i8, ptr %15, i64 -4
  %65 = load i32, ptr %15, align 4, !tbaa !5
  %66 = load i32, ptr %64, align 4, !tbaa !5
  %67 = and i32 %66, %65
  store i32 %67, ptr %64, align 4, !tbaa !5
  br label %109

68:                                               ; preds = %14
  %69 = getelementptr inbounds i8, ptr %15, i64 -4
  %70 = load i32, ptr %15, align 4, !tbaa !5
  %71 = load i32, ptr %69, align 4, !tbaa !5
  %72 = xor i32 %71, %70
  store i32 %72, ptr %69, align 4, !tbaa !5
  br label %109

73:                                               ; preds = %14
  %74 = getelementptr inbounds i8, ptr %15, i64 -4
  %75 = load i32, ptr %15, align 4, !tbaa !5
  %76 = and i32 %75, 31
  %77 = load i32, ptr %74, align 4, !tbaa !5
  %78 = lshr i32 %77, %76
  store i32 %78, ptr %74, align 4, !tbaa !5
  br label %109

79:                                               ; preds = %14
  %80 = getelementptr inbounds i8, ptr %15, i64 -4
  %81 = load i32, ptr %80, align 4, !tbaa !5
  %82 = load i32, ptr %15, align 4, !tbaa !5
  %83 = icmp ult i32 %81, %82
  %84 = zext i1 %83 to i32
  store i32 %84, ptr %80, align 4, !tbaa !5
  br label %109

85:                                               ; preds = %14
  %86 = load i8, ptr %17, align 1, !tbaa !9
  %87 = zext i8 %86 to i64
  %88 = getelementptr inbounds i8, ptr @code, i64 %87
  br label %109

89:                                               ; preds = %14
  %90 = getelementptr inbounds i8, ptr %15, i64 -4
  %91 = load i32, ptr %15, align 4, !tbaa !5
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %93, label %97

93:                                               ; preds = %89
  %94 = load i8, ptr %17, align 1, !tbaa !9
  %95 = zext i8 %94 to i64
  %96 = getelementptr inbounds i8, ptr @code, i64 %95
  br label %109

97:                                               ; preds = %89
  %98 = getelementptr inbounds i8, ptr %16, i64 2
  br label %109

99:                                               ; preds = %14
  %100 = getelementptr inbounds i8, ptr %15, i64 -4
  %101 = load i32, ptr %15, align 4, !tbaa !5
  %102 = icmp eq i32 %101, 0
  br i1 %102, label %107, label %103

103:                                              ; preds = %99
  %104 = load i8, ptr %17, align 1, !tbaa !9
  %105 = zext i8 %104 to i64
  %106 = getelementptr inbounds i8, ptr @code, i64 %105
  br label %109

107:                                              ; preds = %99
  %108 = getelementptr inbounds i8, ptr %16, i64 2
  br label %109

109:                                              ; preds = %107, %103, %97, %93, %85, %79, %73, %68, %63, %58, %53, %48, %43, %41, %38, %31, %24, %19
  %110 = phi ptr [ %15, %85 ], [ %80, %79 ], [ %74, %73 ], [ %69, %68 ], [ %64, %63 ], [ %59, %58 ], [ %54, %53 ], [ %49, %48 ], [ %44, %43 ], [ %42, %41 ], [ %40, %38 ], [ %32, %31 ], [ %30, %24 ], [ %23, %19 ], [ %90, %97 ], [ %90, %93 ], [ %100, %107 ], [ %100, %103 ]
  %111 = phi ptr [ %88, %85 ], [ %17, %79 ], [ %17, %73 ], [ %17, %68 ], [ %17, %63 ], [ %17, %58 ], [ %17, %53 ], [ %17, %48 ], [ %17, %43 ], [ %17, %41 ], [ %17, %38 ], [ %34, %31 ], [ %25, %24 ], [ %20, %19 ], [ %98, %97 ], [ %96, %93 ], [ %108, %107 ], [ %106, %103 ]
  br label %14

112:                                              ; preds = %14
  %113 = load i32, ptr %15, align 4, !tbaa !5
  br label %114

114:                                              ; preds = %14, %112
  %115 = phi i32 [ %113, %112 ], [ 0, %14 ]
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %1) #4
  %116 = add i32 %115, %13
  %117 = add nuw nsw i32 %8, 1
  %118 = icmp eq i32 %117, 5
  br i1 %118, label %5, label %7, !llvm.loop !10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none)
define internal fastcc void @assemble() unnamed_addr #3 {
  store i8 1, ptr @code, align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 1), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 2), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 3), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 4), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 5), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 6), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 7), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 8), align 1, !tbaa !9
  store i8 9, ptr getelementptr inbounds (i8, ptr @code, i64 9), align 1, !tbaa !9
  %1 = load i1, ptr @label.2, align 1
  %2 = select i1 %1, i8 20, i8 0
  store i8 14, ptr getelementptr inbounds (i8, ptr @code, i64 10), align 1, !tbaa !9
  store i8 %2, ptr getelementptr inbounds (i8, ptr @code, i64 11), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 12), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 13), align 1, !tbaa !9
  store i8 7, ptr getelementptr inbounds (i8, ptr @code, i64 14), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 15), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 16), align 1, !tbaa !9
  store i8 5, ptr getelementptr inbounds (i8, ptr @code, i64 17), align 1, !tbaa !9
  %3 = load i1, ptr @label.3, align 1
  %4 = select i1 %3, i8 23, i8 0
  store i8 13, ptr getelementptr inbounds (i8, ptr @code, i64 18), align 1, !tbaa !9
  store i8 %4, ptr getelementptr inbounds (i8, ptr @code, i64 19), align 1, !tbaa !9
  store i1 true, ptr @label.2, align 1
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 20), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 21), align 1, !tbaa !9
  store i8 11, ptr getelementptr inbounds (i8, ptr @code, i64 22), align 1, !tbaa !9
  store i1 true, ptr @label.3, align 1
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 23), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 24), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 25), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 26), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 27), align 1, !tbaa !9
  store i8 10, ptr getelementptr inbounds (i8, ptr @code, i64 28), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 29), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 30), align 1, !tbaa !9
  store i8 5, ptr getelementptr inbounds (i8, ptr @code, i64 31), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 32), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 33), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 34), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 35), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 36), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 37), align 1, !tbaa !9
  store i8 6, ptr getelementptr inbounds (i8, ptr @code, i64 38), align 1, !tbaa !9
  store i8 15, ptr getelementptr inbounds (i8, ptr @code, i64 39), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 40), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 41), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 42), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 43), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 44), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 45), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 46), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 47), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 48), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 49), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 50), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 51), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 52), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 53), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 54), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 55), align 1, !tbaa !9
  store i8 8, ptr getelementptr inbounds (i8, ptr @code, i64 56), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 57), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 58), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 59), align 1, !tbaa !9
  store i8 15, ptr getelementptr inbounds (i8, ptr @code, i64 60), align 1, !tbaa !9
  store i8 49, ptr getelementptr inbounds (i8, ptr @code, i64 61), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 62), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 63), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 64), align 1, !tbaa !9
  store i8 31, ptr getelementptr inbounds (i8, ptr @code, i64 65), align 1, !tbaa !9
  store i8 7, ptr getelementptr inbounds (i8, ptr @code, i64 66), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 67), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 68), align 1, !tbaa !9
  store i8 5, ptr getelementptr inbounds (i8, ptr @code, i64 69), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 70), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 71), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 72), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 73), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 74), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 75), align 1, !tbaa !9
  store i8 5, ptr getelementptr inbounds (i8, ptr @code, i64 76), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 77), align 1, !tbaa !9
  store i8 3, ptr getelementptr inbounds (i8, ptr @code, i64 78), align 1, !tbaa !9
  store i8 2, ptr getelementptr inbounds (i8, ptr @code, i64 79), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 80), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 81), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 82), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 83), align 1, !tbaa !9
  store i8 12, ptr getelementptr inbounds (i8, ptr @code, i64 84), align 1, !tbaa !9
  store i8 15, ptr getelementptr inbounds (i8, ptr @code, i64 85), align 1, !tbaa !9
  store i8 0, ptr getelementptr inbounds (i8, ptr @code, i64 86), align 1, !tbaa !9
  store i8 1, ptr getelementptr inbounds (i8, ptr @code, i64 87), align 1, !tbaa !9
  store i8 4, ptr getelementptr inbounds (i8, ptr @code, i64 88), align 1, !tbaa !9
  store i8 16, ptr getelementptr inbounds (i8, ptr @code, i64 89), align 1, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #4 = { nounwind }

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
!9 = !{!7, !7, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
