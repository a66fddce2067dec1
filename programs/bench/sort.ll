; ModuleID = 'sort.c'
source_filename = "sort.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

%struct.Record = type { i32, i16, i16 }

@main.orders = internal unnamed_addr constant [3 x ptr] [ptr @by_key, ptr @by_key_descending, ptr @by_group_then_key], align 8
@records = internal global [2000 x %struct.Record] zeroinitializer, align 4
@.str = private unnamed_addr constant [33 x i8] c"sort checksum %08x misplaced %u\0A\00", align 1
@seed = internal unnamed_addr global i32 5, align 4

; Function Attrs: nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  br label %3

1:                                                ; preds = %39
  %2 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %57, i32 noundef signext %52)
  ret i32 0

3:                                                ; preds = %0, %39
  %4 = phi i32 [ 0, %0 ], [ %40, %39 ]
  %5 = phi i32 [ 0, %0 ], [ %52, %39 ]
  %6 = phi i32 [ 0, %0 ], [ %57, %39 ]
  %7 = trunc nuw i32 %4 to i8
  %8 = urem i8 %7, 3
  %9 = zext nneg i8 %8 to i64
  %10 = getelementptr inbounds [3 x ptr], ptr @main.orders, i64 0, i64 %9
  %11 = load ptr, ptr %10, align 8, !tbaa !5
  %12 = load i32, ptr @seed, align 4, !tbaa !9
  br label %14

13:                                               ; preds = %14
  store i32 %31, ptr @seed, align 4, !tbaa !9
  tail call fastcc void @quicksort(ptr noundef nonnull @records, i32 noundef signext 2000, ptr noundef %11)
  br label %42

14:                                               ; preds = %3, %14
  %15 = phi i64 [ 0, %3 ], [ %37, %14 ]
  %16 = phi i32 [ %12, %3 ], [ %31, %14 ]
  %17 = shl i32 %16, 13
  %18 = xor i32 %17, %16
  %19 = lshr i32 %18, 17
  %20 = xor i32 %19, %18
  %21 = shl i32 %20, 5
  %22 = xor i32 %21, %20
  %23 = urem i32 %22, 200001
  %24 = add nsw i32 %23, -100000
  %25 = getelementptr inbounds [2000 x %struct.Record], ptr @records, i64 0, i64 %15
  store i32 %24, ptr %25, align 4, !tbaa !11
  %26 = shl i32 %22, 13
  %27 = xor i32 %26, %22
  %28 = lshr i32 %27, 17
  %29 = xor i32 %28, %27
  %30 = shl i32 %29, 5
  %31 = xor i32 %30, %29
  %32 = trunc i32 %29 to i16
  %33 = and i16 %32, 15
  %34 = getelementptr inbounds i8, ptr %25, i64 4
  store i16 %33, ptr %34, align 4, !tbaa !14
  %35 = trunc i64 %15 to i16
  %36 = getelementptr inbounds i8, ptr %25, i64 6
  store i16 %35, ptr %36, align 2, !tbaa !15
  %37 = add nuw nsw i64 %15, 1
  %38 = icmp eq i64 %37, 2000
  br i1 %38, label %13, label %14, !llvm.loop !16

39:                                               ; preds = %42
  %40 = add nuw nsw i32 %4, 1
  %41 = icmp eq i32 %40, 8
  br i1 %41, label %1, label %3, !llvm.loop !18

42:                                               ; preds = %13, %42
  %43 = phi i64 [ 1, %13 ], [ %58, %42 ]
  %44 = phi i32 [ %5, %13 ], [ %52, %42 ]
  %45 = phi i32 [ %6, %13 ], [ %57, %42 ]
  %46 = add nsw i64 %43, -1
  %47 = getelementptr inbounds [2000 x %struct.Record], ptr @records, i64 0, i64 %46
  %48 = getelementptr inbounds [2000 x %struct.Record], ptr @records, i64 0, i64 %43
  %49 = tail call signext i32 %11(ptr noundef nonnull %47, ptr noundef nonnull %48) #4
  %50 = icmp sgt i32 %49, 0
  %51 = zext i1 %50 to i32
  %52 = add i32 %44, %51
  %53 = mul i32 %45, 31
  %54 = getelementptr inbounds i8, ptr %48, i64 6
  %55 = load i16, ptr %54, align 2, !tbaa !15
  %56 = zext i16 %55 to i32
  %57 = add i32 %53, %56
  %58 = add nuw nsw i64 %43, 1
  %59 = icmp eq i64 %58, 2000
  br i1 %59, label %39, label %42, !llvm.loop !19
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define internal signext range(i32 -1, 2) i32 @by_key(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) #1 {
  %3 = load i32, ptr %0, align 4, !tbaa !11
  %4 = load i32, ptr %1, align 4, !tbaa !11
  %5 = icmp sgt i32 %3, %4
  %6 = zext i1 %5 to i32
  %7 = icmp slt i32 %3, %4
  %8 = sext i1 %7 to i32
  %9 = add nsw i32 %8, %6
  ret i32 %9
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define internal signext range(i32 -1, 2) i32 @by_key_descending(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) #1 {
  %3 = load i32, ptr %1, align 4, !tbaa !11
  %4 = load i32, ptr %0, align 4, !tbaa !11
  %5 = icmp sgt i32 %3, %4
  %6 = zext i1 %5 to i32
  %7 = icmp slt i32 %3, %4
  %8 = sext i1 %7 to i32
  %9 = add nsw i32 %8, %6
  ret i32 %9
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define internal signext range(i32 -65535, 65536) i32 @by_group_then_key(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) #1 {
  %3 = getelementptr inbounds i8, ptr %0, i64 4
  %4 = load i16, ptr %3, align 4, !tbaa !14
  %5 = getelementptr inbounds i8, ptr %1, i64 4
  %6 = load i16, ptr %5, align 4, !tbaa !14
  %7 = icmp eq i16 %4, %6
  br i1 %7, label %12, label %8

8:                                                ; preds = %2
  %9 = zext i16 %6 to i32
  %10 = zext i16 %4 to i32
  %11 = sub nsw i32 %10, %9
  br label %20

12:                                               ; preds = %2
  %13 = load i32, ptr %0, align 4, !tbaa !11
  %14 = load i32, ptr %1, align 4, !tbaa !11
  %15 = icmp sgt i32 %13, %14
  %16 = zext i1 %15 to i32
  %17 = icmp slt i32 %13, %14
  %18 = sext i1 %17 to i32
  %19 = add nsw i32 %18, %16
  br label %20

20:                                               ; preds = %12, %8
  %21 = phi i32 [ %11, %8 ], [ %19, %12 ]
  ret i32 %21
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

; Function Attrs: nounwind
define internal fastcc void @quicksort(ptr noundef %0, i32 noundef signext %1, ptr nocapture noundef readonly %2) unnamed_addr #0 {
  %4 = alloca %struct.Record, align 8
  %5 = alloca %struct.Record, align 8
  %6 = icmp sgt i32 %1, 10
  br i1 %6, label %7, label %52

7:                                                ; preds = %3, %46
  %8 = phi ptr [ %49, %46 ], [ %0, %3 ]
  %9 = phi i32 [ %50, %46 ], [ %1, %3 ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %5) #4
  %10 = lshr i32 %9, 1
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds %struct.Record, ptr %8, i64 %11
  %13 = load i64, ptr %12, align 4
  store i64 %13, ptr %5, align 8
  %14 = add nsw i32 %9, -1
  br label %15

15:                                               ; preds = %7, %42
  %16 = phi i32 [ %44, %42 ], [ %14, %7 ]
  %17 = phi i32 [ %43, %42 ], [ 0, %7 ]
  %18 = sext i32 %17 to i64
  br label %19

19:                                               ; preds = %19, %15
  %20 = phi i64 [ %24, %19 ], [ %18, %15 ]
  %21 = getelementptr inbounds %struct.Record, ptr %8, i64 %20
  %22 = call signext i32 %2(ptr noundef %21, ptr noundef nonnull %5) #4
  %23 = icmp slt i32 %22, 0
  %24 = add nsw i64 %20, 1
  br i1 %23, label %19, label %25, !llvm.loop !20

25:                                               ; preds = %19
  %26 = sext i32 %16 to i64
  br label %27

27:                                               ; preds = %27, %25
  %28 = phi i64 [ %32, %27 ], [ %26, %25 ]
  %29 = getelementptr inbounds %struct.Record, ptr %8, i64 %28
  %30 = call signext i32 %2(ptr noundef %29, ptr noundef nonnull %5) #4
  %31 = icmp sgt i32 %30, 0
  %32 = add nsw i64 %28, -1
  br i1 %31, label %27, label %33, !llvm.loop !21

33:                                               ; preds = %27
  %34 = trunc nsw i64 %20 to i32
  %35 = trunc nsw i64 %28 to i32
  %36 = icmp sgt i64 %20, %28
  br i1 %36, label %42, label %37

37:                                               ; preds = %33
  %38 = load i64, ptr %21, align 4
  %39 = add nsw i32 %34, 1
  %40 = load i64, ptr %29, align 4
  store i64 %40, ptr %21, align 4
  %41 = add nsw i32 %35, -1
  store i64 %38, ptr %29, align 4
  br label %42

42:                                               ; preds = %37, %33
  %43 = phi i32 [ %39, %37 ], [ %34, %33 ]
  %44 = phi i32 [ %41, %37 ], [ %35, %33 ]
  %45 = icmp sgt i32 %43, %44
  br i1 %45, label %46, label %15, !llvm.loop !22

46:                                               ; preds = %42
  %47 = add nsw i32 %44, 1
  call fastcc void @quicksort(ptr noundef %8, i32 noundef signext %47, ptr noundef %2)
  %48 = sext i32 %43 to i64
  %49 = getelementptr inbounds %struct.Record, ptr %8, i64 %48
  %50 = sub nsw i32 %9, %43
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %5) #4
  %51 = icmp sgt i32 %50, 10
  br i1 %51, label %7, label %52, !llvm.loop !23

52:                                               ; preds = %46, %3
  %53 = phi i32 [ %1, %3 ], [ %50, %46 ]
  %54 = phi ptr [ %0, %3 ], [ %49, %46 ]
  %55 = icmp sgt i32 %53, 1
  br i1 %55, label %56, label %80

56:                                               ; preds = %52
  %57 = zext nneg i32 %53 to i64
  br label %58

58:                                               ; preds = %72, %56
  %59 = phi i64 [ 1, %56 ], [ %78, %72 ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #4
  %60 = getelementptr inbounds %struct.Record, ptr %54, i64 %59
  %61 = load i64, ptr %60, align 4
  store i64 %61, ptr %4, align 8
  br label %62

62:                                               ; preds = %68, %58
  %63 = phi i64 [ %59, %58 ], [ %71, %68 ]
  %64 = getelementptr %struct.Record, ptr %54, i64 %63
  %65 = getelementptr i8, ptr %64, i64 -8
  %66 = call signext i32 %2(ptr noundef %65, ptr noundef nonnull %4) #4
  %67 = icmp sgt i32 %66, 0
  br i1 %67, label %68, label %72

68:                                               ; preds = %62
  %69 = load i64, ptr %65, align 4
  store i64 %69, ptr %64, align 4
  %70 = icmp sgt i64 %63, 1
  %71 = add nsw i64 %63, -1
  br i1 %70, label %62, label %72, !llvm.loop !24

72:                                               ; preds = %68, %62
  %73 = phi i64 [ 0, %68 ], [ %63, %62 ]
  %74 = shl i64 %73, 32
  %75 = ashr exact i64 %74, 29
  %76 = getelementptr inbounds i8, ptr %54, i64 %75
  %77 = load i64, ptr %4, align 8
  store i64 %77, ptr %76, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #4
  %78 = add nuw nsw i64 %59, 1
  %79 = icmp eq i64 %78, %57
  br i1 %79, label %80, label %58, !llvm.loop !25

80:                                               ; preds = %72, %52
  ret void
}

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #3

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"lp64"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv64i2p1_m2p0_a2p1_c2p0_zmmul1p0"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !7, i64 0}
!11 = !{!12, !10, i64 0}
!12 = !{!"", !10, i64 0, !13, i64 4, !13, i64 6}
!13 = !{!"short", !7, i64 0}
!14 = !{!12, !13, i64 4}
!15 = !{!12, !13, i64 6}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
!19 = distinct !{!19, !17}
!20 = distinct !{!20, !17}
!21 = distinct !{!21, !17}
!22 = distinct !{!22, !17}
!23 = distinct !{!23, !17}
!24 = distinct !{!24, !17}
!25 = distinct !{!25, !17}
