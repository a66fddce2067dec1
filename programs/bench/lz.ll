; ModuleID = 'lz.c'
source_filename = "lz.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

@packed = internal global [32768 x i8] zeroinitializer, align 1
@unpacked = internal unnamed_addr global [16384 x i8] zeroinitializer, align 1
@text = internal unnamed_addr global [16384 x i8] zeroinitializer, align 1
@.str = private unnamed_addr constant [27 x i8] c"lz checksum %08x wrong %u\0A\00", align 1
@seed = internal unnamed_addr global i32 11, align 4
@head = internal unnamed_addr global [4096 x i16] zeroinitializer, align 2
@earlier = internal unnamed_addr global [16384 x i16] zeroinitializer, align 2

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = load i32, ptr @seed, align 4, !tbaa !5
  br label %4

2:                                                ; preds = %262
  store i32 %19, ptr @seed, align 4, !tbaa !5
  %3 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %251, i32 noundef signext %274)
  ret i32 0

4:                                                ; preds = %0, %262
  %5 = phi i32 [ 0, %0 ], [ %263, %262 ]
  %6 = phi i32 [ 0, %0 ], [ %274, %262 ]
  %7 = phi i32 [ 0, %0 ], [ %251, %262 ]
  %8 = phi i32 [ %1, %0 ], [ %19, %262 ]
  br label %9

9:                                                ; preds = %45, %4
  %10 = phi i64 [ 0, %4 ], [ %46, %45 ]
  %11 = phi i32 [ %8, %4 ], [ %19, %45 ]
  %12 = mul i32 %11, 1664525
  %13 = add i32 %12, 1013904223
  %14 = lshr i32 %13, 16
  %15 = trunc nuw i32 %14 to i16
  %16 = urem i16 %15, 400
  %17 = add nuw nsw i16 %16, 1
  %18 = mul i32 %13, 1664525
  %19 = add i32 %18, 1013904223
  %20 = lshr i32 %19, 16
  %21 = trunc nuw i32 %20 to i16
  %22 = urem i16 %21, %17
  %23 = zext nneg i16 %22 to i32
  %24 = mul i32 %23, -1640531535
  %25 = lshr i32 %24, 29
  %26 = add nuw nsw i32 %25, 2
  br label %28

27:                                               ; preds = %28
  br i1 %43, label %45, label %49

28:                                               ; preds = %28, %9
  %29 = phi i64 [ %10, %9 ], [ %37, %28 ]
  %30 = phi i32 [ %26, %9 ], [ %41, %28 ]
  %31 = phi i32 [ %24, %9 ], [ %40, %28 ]
  %32 = lshr i32 %31, 20
  %33 = trunc nuw nsw i32 %32 to i16
  %34 = urem i16 %33, 20
  %35 = trunc nuw nsw i16 %34 to i8
  %36 = add nuw nsw i8 %35, 97
  %37 = add nuw nsw i64 %29, 1
  %38 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %29
  store i8 %36, ptr %38, align 1, !tbaa !9
  %39 = mul i32 %31, 69069
  %40 = add i32 %39, 1
  %41 = add nsw i32 %30, -1
  %42 = icmp ne i32 %41, 0
  %43 = icmp ult i64 %29, 16383
  %44 = and i1 %43, %42
  br i1 %44, label %28, label %27, !llvm.loop !10

45:                                               ; preds = %27
  %46 = add nuw nsw i64 %29, 2
  %47 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %37
  store i8 32, ptr %47, align 1, !tbaa !9
  %48 = icmp eq i64 %29, 16382
  br i1 %48, label %49, label %9, !llvm.loop !12

49:                                               ; preds = %27, %45
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(8192) @head, i8 0, i64 8192, i1 false)
  br label %50

50:                                               ; preds = %193, %49
  %51 = phi i32 [ 0, %49 ], [ %195, %193 ]
  %52 = phi i32 [ 0, %49 ], [ %64, %193 ]
  %53 = phi i32 [ 0, %49 ], [ %196, %193 ]
  %54 = phi i32 [ 0, %49 ], [ %194, %193 ]
  %55 = sub nuw nsw i32 16384, %54
  %56 = tail call i32 @llvm.umin.i32(i32 %55, i32 258)
  %57 = and i32 %53, 7
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %59, label %63

59:                                               ; preds = %50
  %60 = add i32 %51, 1
  %61 = zext i32 %51 to i64
  %62 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %61
  store i8 0, ptr %62, align 1, !tbaa !9
  br label %63

63:                                               ; preds = %59, %50
  %64 = phi i32 [ %51, %59 ], [ %52, %50 ]
  %65 = phi i32 [ %60, %59 ], [ %51, %50 ]
  %66 = icmp ult i32 %54, 16382
  %67 = zext nneg i32 %54 to i64
  %68 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %67
  %69 = load i8, ptr %68, align 1, !tbaa !9
  br i1 %66, label %72, label %70

70:                                               ; preds = %63
  %71 = add nuw nsw i32 %54, 1
  br label %134

72:                                               ; preds = %63
  %73 = zext i8 %69 to i64
  %74 = shl nuw nsw i64 %73, 16
  %75 = add nuw nsw i32 %54, 1
  %76 = zext nneg i32 %75 to i64
  %77 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %76
  %78 = load i8, ptr %77, align 1, !tbaa !9
  %79 = zext i8 %78 to i64
  %80 = shl nuw nsw i64 %79, 8
  %81 = or disjoint i64 %80, %74
  %82 = add nuw nsw i32 %54, 2
  %83 = zext nneg i32 %82 to i64
  %84 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %83
  %85 = load i8, ptr %84, align 1, !tbaa !9
  %86 = zext i8 %85 to i64
  %87 = or disjoint i64 %81, %86
  %88 = mul nuw nsw i64 %87, 2654435761
  %89 = lshr i64 %88, 20
  %90 = and i64 %89, 4095
  %91 = getelementptr inbounds [4096 x i16], ptr @head, i64 0, i64 %90
  %92 = load i16, ptr %91, align 2, !tbaa !13
  %93 = getelementptr inbounds [16384 x i16], ptr @earlier, i64 0, i64 %67
  store i16 %92, ptr %93, align 2, !tbaa !13
  %94 = trunc nuw nsw i32 %75 to i16
  store i16 %94, ptr %91, align 2, !tbaa !13
  %95 = icmp eq i16 %92, 0
  br i1 %95, label %134, label %96

96:                                               ; preds = %72
  %97 = zext nneg i32 %56 to i64
  br label %98

98:                                               ; preds = %120, %96
  %99 = phi i16 [ %92, %96 ], [ %123, %120 ]
  %100 = phi i32 [ 0, %96 ], [ %128, %120 ]
  %101 = phi i32 [ 0, %96 ], [ %127, %120 ]
  %102 = phi i32 [ 0, %96 ], [ %126, %120 ]
  %103 = zext i16 %99 to i32
  %104 = add nsw i32 %103, -1
  %105 = zext nneg i32 %104 to i64
  br label %106

106:                                              ; preds = %115, %98
  %107 = phi i64 [ 0, %98 ], [ %116, %115 ]
  %108 = add nuw nsw i64 %107, %105
  %109 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %108
  %110 = load i8, ptr %109, align 1, !tbaa !9
  %111 = add nuw nsw i64 %107, %67
  %112 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %111
  %113 = load i8, ptr %112, align 1, !tbaa !9
  %114 = icmp eq i8 %110, %113
  br i1 %114, label %115, label %118

115:                                              ; preds = %106
  %116 = add nuw nsw i64 %107, 1
  %117 = icmp eq i64 %116, %97
  br i1 %117, label %120, label %106, !llvm.loop !15

118:                                              ; preds = %106
  %119 = trunc nuw nsw i64 %107 to i32
  br label %120

120:                                              ; preds = %115, %118
  %121 = phi i32 [ %119, %118 ], [ %56, %115 ]
  %122 = getelementptr inbounds [16384 x i16], ptr @earlier, i64 0, i64 %105
  %123 = load i16, ptr %122, align 2, !tbaa !13
  %124 = icmp ugt i32 %121, %102
  %125 = sub nsw i32 %54, %104
  %126 = tail call i32 @llvm.umax.i32(i32 %121, i32 %102)
  %127 = select i1 %124, i32 %125, i32 %101
  %128 = add nuw nsw i32 %100, 1
  %129 = icmp ne i16 %123, 0
  %130 = icmp ult i32 %100, 11
  %131 = select i1 %129, i1 %130, i1 false
  br i1 %131, label %98, label %132, !llvm.loop !16

132:                                              ; preds = %120
  %133 = icmp ult i32 %126, 3
  br i1 %133, label %134, label %139

134:                                              ; preds = %132, %72, %70
  %135 = phi i32 [ %71, %70 ], [ %75, %132 ], [ %75, %72 ]
  %136 = add i32 %65, 1
  %137 = zext i32 %65 to i64
  %138 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %137
  store i8 %69, ptr %138, align 1, !tbaa !9
  br label %193

139:                                              ; preds = %132
  %140 = shl nuw nsw i32 1, %57
  %141 = zext i32 %64 to i64
  %142 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %141
  %143 = load i8, ptr %142, align 1, !tbaa !9
  %144 = trunc nuw i32 %140 to i8
  %145 = or i8 %143, %144
  store i8 %145, ptr %142, align 1, !tbaa !9
  %146 = trunc i32 %126 to i8
  %147 = add i8 %146, -3
  %148 = add i32 %65, 1
  %149 = zext i32 %65 to i64
  %150 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %149
  store i8 %147, ptr %150, align 1, !tbaa !9
  %151 = trunc i32 %127 to i8
  %152 = add i32 %65, 2
  %153 = zext i32 %148 to i64
  %154 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %153
  store i8 %151, ptr %154, align 1, !tbaa !9
  %155 = lshr i32 %127, 8
  %156 = trunc i32 %155 to i8
  %157 = add i32 %65, 3
  %158 = zext i32 %152 to i64
  %159 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %158
  store i8 %156, ptr %159, align 1, !tbaa !9
  %160 = zext i32 %126 to i64
  %161 = sub nsw i64 16382, %67
  br label %162

162:                                              ; preds = %167, %139
  %163 = phi i64 [ 1, %139 ], [ %191, %167 ]
  %164 = icmp eq i64 %163, %161
  br i1 %164, label %165, label %167

165:                                              ; preds = %167, %162
  %166 = add i32 %126, %54
  br label %193

167:                                              ; preds = %162
  %168 = add nuw nsw i64 %163, %67
  %169 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %168
  %170 = load i8, ptr %169, align 1, !tbaa !9
  %171 = zext i8 %170 to i64
  %172 = shl nuw nsw i64 %171, 16
  %173 = add nuw nsw i64 %168, 1
  %174 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %173
  %175 = load i8, ptr %174, align 1, !tbaa !9
  %176 = zext i8 %175 to i64
  %177 = shl nuw nsw i64 %176, 8
  %178 = or disjoint i64 %177, %172
  %179 = add nuw nsw i64 %168, 2
  %180 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %179
  %181 = load i8, ptr %180, align 1, !tbaa !9
  %182 = zext i8 %181 to i64
  %183 = or disjoint i64 %178, %182
  %184 = mul nuw nsw i64 %183, 2654435761
  %185 = lshr i64 %184, 20
  %186 = and i64 %185, 4095
  %187 = getelementptr inbounds [4096 x i16], ptr @head, i64 0, i64 %186
  %188 = load i16, ptr %187, align 2, !tbaa !13
  %189 = getelementptr inbounds [16384 x i16], ptr @earlier, i64 0, i64 %168
  store i16 %188, ptr %189, align 2, !tbaa !13
  %190 = trunc nuw i64 %173 to i16
  store i16 %190, ptr %187, align 2, !tbaa !13
  %191 = add nuw nsw i64 %163, 1
  %192 = icmp eq i64 %191, %160
  br i1 %192, label %165, label %162, !llvm.loop !17

193:                                              ; preds = %165, %134
  %194 = phi i32 [ %135, %134 ], [ %166, %165 ]
  %195 = phi i32 [ %136, %134 ], [ %157, %165 ]
  %196 = add i32 %53, 1
  %197 = icmp ult i32 %194, 16384
  br i1 %197, label %50, label %198, !llvm.loop !18

198:                                              ; preds = %193
  %199 = zext i32 %195 to i64
  %200 = getelementptr inbounds i8, ptr @packed, i64 %199
  %201 = icmp eq i32 %195, 0
  br i1 %201, label %250, label %202

202:                                              ; preds = %198, %244
  %203 = phi ptr [ %246, %244 ], [ @packed, %198 ]
  %204 = phi i32 [ %247, %244 ], [ 1, %198 ]
  %205 = phi ptr [ %245, %244 ], [ @unpacked, %198 ]
  %206 = icmp eq i32 %204, 1
  br i1 %206, label %207, label %212

207:                                              ; preds = %202
  %208 = getelementptr inbounds i8, ptr %203, i64 1
  %209 = load i8, ptr %203, align 1, !tbaa !9
  %210 = zext i8 %209 to i32
  %211 = or disjoint i32 %210, 256
  br label %212

212:                                              ; preds = %207, %202
  %213 = phi i32 [ %211, %207 ], [ %204, %202 ]
  %214 = phi ptr [ %208, %207 ], [ %203, %202 ]
  %215 = and i32 %213, 1
  %216 = icmp eq i32 %215, 0
  %217 = getelementptr inbounds i8, ptr %214, i64 1
  br i1 %216, label %241, label %218

218:                                              ; preds = %212
  %219 = load i8, ptr %217, align 1, !tbaa !9
  %220 = zext i8 %219 to i64
  %221 = getelementptr inbounds i8, ptr %214, i64 2
  %222 = load i8, ptr %221, align 1, !tbaa !9
  %223 = zext i8 %222 to i64
  %224 = mul nsw i64 %223, -256
  %225 = sub nsw i64 %224, %220
  %226 = getelementptr i8, ptr %205, i64 %225
  %227 = load i8, ptr %214, align 1, !tbaa !9
  %228 = zext i8 %227 to i32
  %229 = add nuw nsw i32 %228, 3
  br label %232

230:                                              ; preds = %232
  %231 = getelementptr inbounds i8, ptr %214, i64 3
  br label %244

232:                                              ; preds = %232, %218
  %233 = phi i32 [ %229, %218 ], [ %239, %232 ]
  %234 = phi ptr [ %226, %218 ], [ %236, %232 ]
  %235 = phi ptr [ %205, %218 ], [ %238, %232 ]
  %236 = getelementptr inbounds i8, ptr %234, i64 1
  %237 = load i8, ptr %234, align 1, !tbaa !9
  %238 = getelementptr inbounds i8, ptr %235, i64 1
  store i8 %237, ptr %235, align 1, !tbaa !9
  %239 = add nsw i32 %233, -1
  %240 = icmp eq i32 %239, 0
  br i1 %240, label %230, label %232, !llvm.loop !19

241:                                              ; preds = %212
  %242 = load i8, ptr %214, align 1, !tbaa !9
  %243 = getelementptr inbounds i8, ptr %205, i64 1
  store i8 %242, ptr %205, align 1, !tbaa !9
  br label %244

244:                                              ; preds = %241, %230
  %245 = phi ptr [ %238, %230 ], [ %243, %241 ]
  %246 = phi ptr [ %231, %230 ], [ %217, %241 ]
  %247 = lshr i32 %213, 1
  %248 = icmp ult ptr %246, %200
  br i1 %248, label %202, label %249, !llvm.loop !20

249:                                              ; preds = %244
  br i1 %201, label %250, label %252

250:                                              ; preds = %252, %198, %249
  %251 = phi i32 [ %7, %249 ], [ %7, %198 ], [ %259, %252 ]
  br label %265

252:                                              ; preds = %249, %252
  %253 = phi i64 [ %260, %252 ], [ 0, %249 ]
  %254 = phi i32 [ %259, %252 ], [ %7, %249 ]
  %255 = mul i32 %254, 31
  %256 = getelementptr inbounds [32768 x i8], ptr @packed, i64 0, i64 %253
  %257 = load i8, ptr %256, align 1, !tbaa !9
  %258 = zext i8 %257 to i32
  %259 = add i32 %255, %258
  %260 = add nuw nsw i64 %253, 1
  %261 = icmp eq i64 %260, %199
  br i1 %261, label %250, label %252, !llvm.loop !21

262:                                              ; preds = %265
  %263 = add nuw nsw i32 %5, 1
  %264 = icmp eq i32 %263, 4
  br i1 %264, label %2, label %4, !llvm.loop !22

265:                                              ; preds = %250, %265
  %266 = phi i64 [ 0, %250 ], [ %275, %265 ]
  %267 = phi i32 [ %6, %250 ], [ %274, %265 ]
  %268 = getelementptr inbounds [16384 x i8], ptr @unpacked, i64 0, i64 %266
  %269 = load i8, ptr %268, align 1, !tbaa !9
  %270 = getelementptr inbounds [16384 x i8], ptr @text, i64 0, i64 %266
  %271 = load i8, ptr %270, align 1, !tbaa !9
  %272 = icmp ne i8 %269, %271
  %273 = zext i1 %272 to i32
  %274 = add i32 %267, %273
  %275 = add nuw nsw i64 %266, 1
  %276 = icmp eq i64 %275, 16384
  br i1 %276, label %262, label %265, !llvm.loop !23
}

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #2

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!12 = distinct !{!12, !11}
!13 = !{!14, !14, i64 0}
!14 = !{!"short", !7, i64 0}
!15 = distinct !{!15, !11}
!16 = distinct !{!16, !11}
!17 = distinct !{!17, !11}
!18 = distinct !{!18, !11}
!19 = distinct !{!19, !11}
!20 = distinct !{!20, !11}
!21 = distinct !{!21, !11}
!22 = distinct !{!22, !11}
!23 = distinct !{!23, !11}
