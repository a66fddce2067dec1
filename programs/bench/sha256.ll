; ModuleID = 'sha256.c'
source_filename = "sha256.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64"

@message = internal unnamed_addr global [4160 x i8] zeroinitializer, align 1
@initial = internal unnamed_addr global [8 x i32] zeroinitializer, align 4
@.str = private unnamed_addr constant [17 x i8] c"sha256 checksum \00", align 1
@.str.1 = private unnamed_addr constant [5 x i8] c"%08x\00", align 1
@round_key = internal unnamed_addr global [64 x i32] zeroinitializer, align 4

; Function Attrs: nofree nounwind
define dso_local noundef signext i32 @main() local_unnamed_addr #0 {
  %1 = alloca [16 x i32], align 4
  %2 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %2) #6
  br label %3

3:                                                ; preds = %28, %0
  %4 = phi i32 [ 0, %0 ], [ %29, %28 ]
  %5 = phi i32 [ 2, %0 ], [ %30, %28 ]
  %6 = icmp ult i32 %5, 4
  br i1 %6, label %15, label %11

7:                                                ; preds = %11
  %8 = add i32 %12, 1
  %9 = mul i32 %8, %8
  %10 = icmp ugt i32 %9, %5
  br i1 %10, label %15, label %11, !llvm.loop !5

11:                                               ; preds = %3, %7
  %12 = phi i32 [ %8, %7 ], [ 2, %3 ]
  %13 = urem i32 %5, %12
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %28, label %7

15:                                               ; preds = %7, %3
  %16 = icmp ult i32 %4, 8
  br i1 %16, label %19, label %17

17:                                               ; preds = %15
  %18 = zext nneg i32 %4 to i64
  br label %23

19:                                               ; preds = %15
  %20 = tail call fastcc signext i32 @root_fraction(i32 noundef signext %5, i32 noundef signext 0)
  %21 = zext nneg i32 %4 to i64
  %22 = getelementptr inbounds [8 x i32], ptr @initial, i64 0, i64 %21
  store i32 %20, ptr %22, align 4, !tbaa !7
  br label %23

23:                                               ; preds = %19, %17
  %24 = phi i64 [ %18, %17 ], [ %21, %19 ]
  %25 = tail call fastcc signext i32 @root_fraction(i32 noundef signext %5, i32 noundef signext 1)
  %26 = add nuw nsw i32 %4, 1
  %27 = getelementptr inbounds [64 x i32], ptr @round_key, i64 0, i64 %24
  store i32 %25, ptr %27, align 4, !tbaa !7
  br label %28

28:                                               ; preds = %11, %23
  %29 = phi i32 [ %26, %23 ], [ %4, %11 ]
  %30 = add i32 %5, 1
  %31 = icmp ult i32 %29, 64
  br i1 %31, label %3, label %55, !llvm.loop !11

32:                                               ; preds = %55
  store i8 -128, ptr getelementptr inbounds (i8, ptr @message, i64 4096), align 1, !tbaa !12
  store i8 -128, ptr getelementptr inbounds (i8, ptr @message, i64 4158), align 1, !tbaa !12
  %33 = getelementptr inbounds i8, ptr %2, i64 4
  %34 = getelementptr inbounds i8, ptr %2, i64 8
  %35 = getelementptr inbounds i8, ptr %2, i64 12
  %36 = getelementptr inbounds i8, ptr %2, i64 16
  %37 = getelementptr inbounds i8, ptr %2, i64 20
  %38 = getelementptr inbounds i8, ptr %2, i64 24
  %39 = getelementptr inbounds i8, ptr %2, i64 28
  %40 = getelementptr inbounds i8, ptr %1, i64 4
  %41 = getelementptr inbounds i8, ptr %1, i64 8
  %42 = getelementptr inbounds i8, ptr %1, i64 12
  %43 = getelementptr inbounds i8, ptr %1, i64 16
  %44 = getelementptr inbounds i8, ptr %1, i64 20
  %45 = getelementptr inbounds i8, ptr %1, i64 24
  %46 = getelementptr inbounds i8, ptr %1, i64 28
  %47 = getelementptr inbounds i8, ptr %1, i64 32
  %48 = getelementptr inbounds i8, ptr %1, i64 36
  %49 = getelementptr inbounds i8, ptr %1, i64 40
  %50 = getelementptr inbounds i8, ptr %1, i64 44
  %51 = getelementptr inbounds i8, ptr %1, i64 48
  %52 = getelementptr inbounds i8, ptr %1, i64 52
  %53 = getelementptr inbounds i8, ptr %1, i64 56
  %54 = getelementptr inbounds i8, ptr %1, i64 60
  br label %65

55:                                               ; preds = %28, %55
  %56 = phi i64 [ %63, %55 ], [ 0, %28 ]
  %57 = phi i32 [ %59, %55 ], [ 1, %28 ]
  %58 = mul i32 %57, 1664525
  %59 = add i32 %58, 1013904223
  %60 = lshr i32 %59, 24
  %61 = trunc nuw i32 %60 to i8
  %62 = getelementptr inbounds [4160 x i8], ptr @message, i64 0, i64 %56
  store i8 %61, ptr %62, align 1, !tbaa !12
  %63 = add nuw nsw i64 %56, 1
  %64 = icmp eq i64 %63, 4096
  br i1 %64, label %32, label %55, !llvm.loop !13

65:                                               ; preds = %32, %819
  %66 = phi i32 [ 0, %32 ], [ %820, %819 ]
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(32) %2, ptr noundef nonnull align 4 dereferenceable(32) @initial, i64 32, i1 false), !tbaa !7
  %67 = load i32, ptr %2, align 4, !tbaa !7
  %68 = load i32, ptr %33, align 4, !tbaa !7
  %69 = load i32, ptr %34, align 4, !tbaa !7
  %70 = load i32, ptr %35, align 4, !tbaa !7
  %71 = load i32, ptr %36, align 4, !tbaa !7
  %72 = load i32, ptr %37, align 4, !tbaa !7
  %73 = load i32, ptr %38, align 4, !tbaa !7
  %74 = load i32, ptr %39, align 4, !tbaa !7
  br label %87

75:                                               ; preds = %819
  %76 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str)
  %77 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %809)
  %78 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %810)
  %79 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %811)
  %80 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %812)
  %81 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %813)
  %82 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %814)
  %83 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %815)
  %84 = tail call signext i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %816)
  %85 = tail call i32 @putchar(i32 10)
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %2) #6
  ret i32 0

86:                                               ; preds = %808
  store i32 %809, ptr %2, align 4, !tbaa !7
  store i32 %810, ptr %33, align 4, !tbaa !7
  store i32 %811, ptr %34, align 4, !tbaa !7
  store i32 %812, ptr %35, align 4, !tbaa !7
  store i32 %813, ptr %36, align 4, !tbaa !7
  store i32 %814, ptr %37, align 4, !tbaa !7
  store i32 %815, ptr %38, align 4, !tbaa !7
  store i32 %816, ptr %39, align 4, !tbaa !7
  br label %822

87:                                               ; preds = %65, %808
  %88 = phi i64 [ 0, %65 ], [ %817, %808 ]
  %89 = phi i32 [ %67, %65 ], [ %809, %808 ]
  %90 = phi i32 [ %68, %65 ], [ %810, %808 ]
  %91 = phi i32 [ %69, %65 ], [ %811, %808 ]
  %92 = phi i32 [ %70, %65 ], [ %812, %808 ]
  %93 = phi i32 [ %71, %65 ], [ %813, %808 ]
  %94 = phi i32 [ %72, %65 ], [ %814, %808 ]
  %95 = phi i32 [ %73, %65 ], [ %815, %808 ]
  %96 = phi i32 [ %74, %65 ], [ %816, %808 ]
  %97 = getelementptr inbounds i8, ptr @message, i64 %88
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %1) #6
  br label %115

98:                                               ; preds = %115
  %99 = load i32, ptr %1, align 4, !tbaa !7
  %100 = load i32, ptr %40, align 4, !tbaa !7
  %101 = load i32, ptr %41, align 4, !tbaa !7
  %102 = load i32, ptr %42, align 4, !tbaa !7
  %103 = load i32, ptr %43, align 4, !tbaa !7
  %104 = load i32, ptr %44, align 4, !tbaa !7
  %105 = load i32, ptr %45, align 4, !tbaa !7
  %106 = load i32, ptr %46, align 4, !tbaa !7
  %107 = load i32, ptr %47, align 4, !tbaa !7
  %108 = load i32, ptr %48, align 4, !tbaa !7
  %109 = load i32, ptr %49, align 4, !tbaa !7
  %110 = load i32, ptr %50, align 4, !tbaa !7
  %111 = load i32, ptr %51, align 4, !tbaa !7
  %112 = load i32, ptr %52, align 4, !tbaa !7
  %113 = load i32, ptr %53, align 4, !tbaa !7
  %114 = load i32, ptr %54, align 4, !tbaa !7
  br label %139

115:                                              ; preds = %115, %87
  %116 = phi i64 [ 0, %87 ], [ %136, %115 ]
  %117 = phi ptr [ %97, %87 ], [ %137, %115 ]
  %118 = load i8, ptr %117, align 1, !tbaa !12
  %119 = zext i8 %118 to i32
  %120 = shl nuw i32 %119, 24
  %121 = getelementptr inbounds i8, ptr %117, i64 1
  %122 = load i8, ptr %121, align 1, !tbaa !12
  %123 = zext i8 %122 to i32
  %124 = shl nuw nsw i32 %123, 16
  %125 = or disjoint i32 %124, %120
  %126 = getelementptr inbounds i8, ptr %117, i64 2
  %127 = load i8, ptr %126, align 1, !tbaa !12
  %128 = zext i8 %127 to i32
  %129 = shl nuw nsw i32 %128, 8
  %130 = or disjoint i32 %125, %129
  %131 = getelementptr inbounds i8, ptr %117, i64 3
  %132 = load i8, ptr %131, align 1, !tbaa !12
  %133 = zext i8 %132 to i32
  %134 = or disjoint i32 %130, %133
  %135 = getelementptr inbounds [16 x i32], ptr %1, i64 0, i64 %116
  store i32 %134, ptr %135, align 4, !tbaa !7
  %136 = add nuw nsw i64 %116, 1
  %137 = getelementptr inbounds i8, ptr %117, i64 4
  %138 = icmp eq i64 %136, 16
  br i1 %138, label %98, label %115, !llvm.loop !14

139:                                              ; preds = %598, %98
  %140 = phi i32 [ %806, %598 ], [ %114, %98 ]
  %141 = phi i32 [ %793, %598 ], [ %113, %98 ]
  %142 = phi i32 [ %780, %598 ], [ %112, %98 ]
  %143 = phi i32 [ %767, %598 ], [ %111, %98 ]
  %144 = phi i32 [ %754, %598 ], [ %110, %98 ]
  %145 = phi i32 [ %741, %598 ], [ %109, %98 ]
  %146 = phi i32 [ %728, %598 ], [ %108, %98 ]
  %147 = phi i32 [ %715, %598 ], [ %107, %98 ]
  %148 = phi i32 [ %702, %598 ], [ %106, %98 ]
  %149 = phi i32 [ %689, %598 ], [ %105, %98 ]
  %150 = phi i32 [ %676, %598 ], [ %104, %98 ]
  %151 = phi i32 [ %663, %598 ], [ %103, %98 ]
  %152 = phi i32 [ %650, %598 ], [ %102, %98 ]
  %153 = phi i32 [ %637, %598 ], [ %101, %98 ]
  %154 = phi i32 [ %624, %598 ], [ %100, %98 ]
  %155 = phi i32 [ %611, %598 ], [ %99, %98 ]
  %156 = phi i32 [ %596, %598 ], [ %89, %98 ]
  %157 = phi i32 [ %570, %598 ], [ %90, %98 ]
  %158 = phi i32 [ %543, %598 ], [ %91, %98 ]
  %159 = phi i32 [ %516, %598 ], [ %92, %98 ]
  %160 = phi i32 [ %586, %598 ], [ %93, %98 ]
  %161 = phi i32 [ %559, %598 ], [ %94, %98 ]
  %162 = phi i32 [ %532, %598 ], [ %95, %98 ]
  %163 = phi i32 [ %505, %598 ], [ %96, %98 ]
  %164 = phi i64 [ %807, %598 ], [ 0, %98 ]
  %165 = getelementptr inbounds i8, ptr @round_key, i64 %164
  %166 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 26)
  %167 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 21)
  %168 = xor i32 %166, %167
  %169 = tail call i32 @llvm.fshl.i32(i32 %160, i32 %160, i32 7)
  %170 = xor i32 %168, %169
  %171 = and i32 %161, %160
  %172 = xor i32 %160, -1
  %173 = and i32 %162, %172
  %174 = or i32 %173, %171
  %175 = load i32, ptr %165, align 4, !tbaa !7
  %176 = add i32 %170, %155
  %177 = add i32 %176, %163
  %178 = add i32 %177, %174
  %179 = add i32 %178, %175
  %180 = add i32 %179, %159
  %181 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 30)
  %182 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 19)
  %183 = xor i32 %181, %182
  %184 = tail call i32 @llvm.fshl.i32(i32 %156, i32 %156, i32 10)
  %185 = xor i32 %183, %184
  %186 = and i32 %157, %156
  %187 = xor i32 %158, %157
  %188 = and i32 %187, %156
  %189 = and i32 %158, %157
  %190 = xor i32 %188, %189
  %191 = add i32 %190, %185
  %192 = add i32 %191, %179
  %193 = tail call i32 @llvm.fshl.i32(i32 %180, i32 %180, i32 26)
  %194 = tail call i32 @llvm.fshl.i32(i32 %180, i32 %180, i32 21)
  %195 = xor i32 %193, %194
  %196 = tail call i32 @llvm.fshl.i32(i32 %180, i32 %180, i32 7)
  %197 = xor i32 %195, %196
  %198 = and i32 %180, %160
  %199 = xor i32 %180, -1
  %200 = and i32 %161, %199
  %201 = or i32 %198, %200
  %202 = getelementptr inbounds i8, ptr %165, i64 4
  %203 = load i32, ptr %202, align 4, !tbaa !7
  %204 = add i32 %162, %154
  %205 = add i32 %204, %203
  %206 = add i32 %205, %201
  %207 = add i32 %206, %197
  %208 = add i32 %207, %158
  %209 = tail call i32 @llvm.fshl.i32(i32 %192, i32 %192, i32 30)
  %210 = tail call i32 @llvm.fshl.i32(i32 %192, i32 %192, i32 19)
  %211 = xor i32 %209, %210
  %212 = tail call i32 @llvm.fshl.i32(i32 %192, i32 %192, i32 10)
  %213 = xor i32 %211, %212
  %214 = and i32 %192, %156
  %215 = xor i32 %157, %156
  %216 = and i32 %192, %215
  %217 = xor i32 %216, %186
  %218 = add i32 %213, %217
  %219 = add i32 %218, %207
  %220 = tail call i32 @llvm.fshl.i32(i32 %208, i32 %208, i32 26)
  %221 = tail call i32 @llvm.fshl.i32(i32 %208, i32 %208, i32 21)
  %222 = xor i32 %220, %221
  %223 = tail call i32 @llvm.fshl.i32(i32 %208, i32 %208, i32 7)
  %224 = xor i32 %222, %223
  %225 = and i32 %208, %180
  %226 = xor i32 %208, -1
  %227 = and i32 %160, %226
  %228 = or i32 %225, %227
  %229 = getelementptr inbounds i8, ptr %165, i64 8
  %230 = load i32, ptr %229, align 4, !tbaa !7
  %231 = add i32 %161, %153
  %232 = add i32 %231, %230
  %233 = add i32 %232, %228
  %234 = add i32 %233, %224
  %235 = add i32 %234, %157
  %236 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 30)
  %237 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 19)
  %238 = xor i32 %236, %237
  %239 = tail call i32 @llvm.fshl.i32(i32 %219, i32 %219, i32 10)
  %240 = xor i32 %238, %239
  %241 = and i32 %219, %192
  %242 = xor i32 %192, %156
  %243 = and i32 %219, %242
  %244 = xor i32 %243, %214
  %245 = add i32 %240, %244
  %246 = add i32 %245, %234
  %247 = tail call i32 @llvm.fshl.i32(i32 %235, i32 %235, i32 26)
  %248 = tail call i32 @llvm.fshl.i32(i32 %235, i32 %235, i32 21)
  %249 = xor i32 %247, %248
  %250 = tail call i32 @llvm.fshl.i32(i32 %235, i32 %235, i32 7)
  %251 = xor i32 %249, %250
  %252 = and i32 %235, %208
  %253 = xor i32 %235, -1
  %254 = and i32 %180, %253
  %255 = or i32 %252, %254
  %256 = getelementptr inbounds i8, ptr %165, i64 12
  %257 = load i32, ptr %256, align 4, !tbaa !7
  %258 = add i32 %160, %152
  %259 = add i32 %258, %257
  %260 = add i32 %259, %255
  %261 = add i32 %260, %251
  %262 = add i32 %261, %156
  %263 = tail call i32 @llvm.fshl.i32(i32 %246, i32 %246, i32 30)
  %264 = tail call i32 @llvm.fshl.i32(i32 %246, i32 %246, i32 19)
  %265 = xor i32 %263, %264
  %266 = tail call i32 @llvm.fshl.i32(i32 %246, i32 %246, i32 10)
  %267 = xor i32 %265, %266
  %268 = and i32 %246, %219
  %269 = xor i32 %219, %192
  %270 = and i32 %246, %269
  %271 = xor i32 %270, %241
  %272 = add i32 %267, %271
  %273 = add i32 %272, %261
  %274 = tail call i32 @llvm.fshl.i32(i32 %262, i32 %262, i32 26)
  %275 = tail call i32 @llvm.fshl.i32(i32 %262, i32 %262, i32 21)
  %276 = xor i32 %274, %275
  %277 = tail call i32 @llvm.fshl.i32(i32 %262, i32 %262, i32 7)
  %278 = xor i32 %276, %277
  %279 = and i32 %262, %235
  %280 = xor i32 %262, -1
  %281 = and i32 %208, %280
  %282 = or i32 %279, %281
  %283 = getelementptr inbounds i8, ptr %165, i64 16
  %284 = load i32, ptr %283, align 4, !tbaa !7
  %285 = add i32 %180, %151
  %286 = add i32 %285, %284
  %287 = add i32 %286, %282
  %288 = add i32 %287, %278
  %289 = add i32 %288, %192
  %290 = tail call i32 @llvm.fshl.i32(i32 %273, i32 %273, i32 30)
  %291 = tail call i32 @llvm.fshl.i32(i32 %273, i32 %273, i32 19)
  %292 = xor i32 %290, %291
  %293 = tail call i32 @llvm.fshl.i32(i32 %273, i32 %273, i32 10)
  %294 = xor i32 %292, %293
  %295 = and i32 %273, %246
  %296 = xor i32 %246, %219
  %297 = and i32 %273, %296
  %298 = xor i32 %297, %268
  %299 = add i32 %294, %298
  %300 = add i32 %299, %288
  %301 = tail call i32 @llvm.fshl.i32(i32 %289, i32 %289, i32 26)
  %302 = tail call i32 @llvm.fshl.i32(i32 %289, i32 %289, i32 21)
  %303 = xor i32 %301, %302
  %304 = tail call i32 @llvm.fshl.i32(i32 %289, i32 %289, i32 7)
  %305 = xor i32 %303, %304
  %306 = and i32 %289, %262
  %307 = xor i32 %289, -1
  %308 = and i32 %235, %307
  %309 = or i32 %306, %308
  %310 = getelementptr inbounds i8, ptr %165, i64 20
  %311 = load i32, ptr %310, align 4, !tbaa !7
  %312 = add i32 %311, %150
  %313 = add i32 %312, %208
  %314 = add i32 %313, %309
  %315 = add i32 %314, %305
  %316 = add i32 %315, %219
  %317 = tail call i32 @llvm.fshl.i32(i32 %300, i32 %300, i32 30)
  %318 = tail call i32 @llvm.fshl.i32(i32 %300, i32 %300, i32 19)
  %319 = xor i32 %317, %318
  %320 = tail call i32 @llvm.fshl.i32(i32 %300, i32 %300, i32 10)
  %321 = xor i32 %319, %320
  %322 = and i32 %300, %273
  %323 = xor i32 %273, %246
  %324 = and i32 %300, %323
  %325 = xor i32 %324, %295
  %326 = add i32 %321, %325
  %327 = add i32 %326, %315
  %328 = tail call i32 @llvm.fshl.i32(i32 %316, i32 %316, i32 26)
  %329 = tail call i32 @llvm.fshl.i32(i32 %316, i32 %316, i32 21)
  %330 = xor i32 %328, %329
  %331 = tail call i32 @llvm.fshl.i32(i32 %316, i32 %316, i32 7)
  %332 = xor i32 %330, %331
  %333 = and i32 %316, %289
  %334 = xor i32 %316, -1
  %335 = and i32 %262, %334
  %336 = or i32 %333, %335
  %337 = getelementptr inbounds i8, ptr %165, i64 24
  %338 = load i32, ptr %337, align 4, !tbaa !7
  %339 = add i32 %338, %149
  %340 = add i32 %339, %235
  %341 = add i32 %340, %336
  %342 = add i32 %341, %332
  %343 = add i32 %342, %246
  %344 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 30)
  %345 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 19)
  %346 = xor i32 %344, %345
  %347 = tail call i32 @llvm.fshl.i32(i32 %327, i32 %327, i32 10)
  %348 = xor i32 %346, %347
  %349 = and i32 %327, %300
  %350 = xor i32 %300, %273
  %351 = and i32 %327, %350
  %352 = xor i32 %351, %322
  %353 = add i32 %348, %352
  %354 = add i32 %353, %342
  %355 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 26)
  %356 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 21)
  %357 = xor i32 %355, %356
  %358 = tail call i32 @llvm.fshl.i32(i32 %343, i32 %343, i32 7)
  %359 = xor i32 %357, %358
  %360 = and i32 %343, %316
  %361 = xor i32 %343, -1
  %362 = and i32 %289, %361
  %363 = or i32 %360, %362
  %364 = getelementptr inbounds i8, ptr %165, i64 28
  %365 = load i32, ptr %364, align 4, !tbaa !7
  %366 = add i32 %365, %148
  %367 = add i32 %366, %262
  %368 = add i32 %367, %363
  %369 = add i32 %368, %359
  %370 = add i32 %369, %273
  %371 = tail call i32 @llvm.fshl.i32(i32 %354, i32 %354, i32 30)
  %372 = tail call i32 @llvm.fshl.i32(i32 %354, i32 %354, i32 19)
  %373 = xor i32 %371, %372
  %374 = tail call i32 @llvm.fshl.i32(i32 %354, i32 %354, i32 10)
  %375 = xor i32 %373, %374
  %376 = and i32 %354, %327
  %377 = xor i32 %327, %300
  %378 = and i32 %354, %377
  %379 = xor i32 %378, %349
  %380 = add i32 %375, %379
  %381 = add i32 %380, %369
  %382 = tail call i32 @llvm.fshl.i32(i32 %370, i32 %370, i32 26)
  %383 = tail call i32 @llvm.fshl.i32(i32 %370, i32 %370, i32 21)
  %384 = xor i32 %382, %383
  %385 = tail call i32 @llvm.fshl.i32(i32 %370, i32 %370, i32 7)
  %386 = xor i32 %384, %385
  %387 = and i32 %370, %343
  %388 = xor i32 %370, -1
  %389 = and i32 %316, %388
  %390 = or i32 %387, %389
  %391 = getelementptr inbounds i8, ptr %165, i64 32
  %392 = load i32, ptr %391, align 4, !tbaa !7
  %393 = add i32 %392, %147
  %394 = add i32 %393, %289
  %395 = add i32 %394, %390
  %396 = add i32 %395, %386
  %397 = add i32 %396, %300
  %398 = tail call i32 @llvm.fshl.i32(i32 %381, i32 %381, i32 30)
  %399 = tail call i32 @llvm.fshl.i32(i32 %381, i32 %381, i32 19)
  %400 = xor i32 %398, %399
  %401 = tail call i32 @llvm.fshl.i32(i32 %381, i32 %381, i32 10)
  %402 = xor i32 %400, %401
  %403 = and i32 %381, %354
  %404 = xor i32 %354, %327
  %405 = and i32 %381, %404
  %406 = xor i32 %405, %376
  %407 = add i32 %402, %406
  %408 = add i32 %407, %396
  %409 = tail call i32 @llvm.fshl.i32(i32 %397, i32 %397, i32 26)
  %410 = tail call i32 @llvm.fshl.i32(i32 %397, i32 %397, i32 21)
  %411 = xor i32 %409, %410
  %412 = tail call i32 @llvm.fshl.i32(i32 %397, i32 %397, i32 7)
  %413 = xor i32 %411, %412
  %414 = and i32 %397, %370
  %415 = xor i32 %397, -1
  %416 = and i32 %343, %415
  %417 = or i32 %414, %416
  %418 = getelementptr inbounds i8, ptr %165, i64 36
  %419 = load i32, ptr %418, align 4, !tbaa !7
  %420 = add i32 %419, %146
  %421 = add i32 %420, %316
  %422 = add i32 %421, %417
  %423 = add i32 %422, %413
  %424 = add i32 %423, %327
  %425 = tail call i32 @llvm.fshl.i32(i32 %408, i32 %408, i32 30)
  %426 = tail call i32 @llvm.fshl.i32(i32 %408, i32 %408, i32 19)
  %427 = xor i32 %425, %426
  %428 = tail call i32 @llvm.fshl.i32(i32 %408, i32 %408, i32 10)
  %429 = xor i32 %427, %428
  %430 = and i32 %408, %381
  %431 = xor i32 %381, %354
  %432 = and i32 %408, %431
  %433 = xor i32 %432, %403
  %434 = add i32 %429, %433
  %435 = add i32 %434, %423
  %436 = tail call i32 @llvm.fshl.i32(i32 %424, i32 %424, i32 26)
  %437 = tail call i32 @llvm.fshl.i32(i32 %424, i32 %424, i32 21)
  %438 = xor i32 %436, %437
  %439 = tail call i32 @llvm.fshl.i32(i32 %424, i32 %424, i32 7)
  %440 = xor i32 %438, %439
  %441 = and i32 %424, %397
  %442 = xor i32 %424, -1
  %443 = and i32 %370, %442
  %444 = or i32 %441, %443
  %445 = getelementptr inbounds i8, ptr %165, i64 40
  %446 = load i32, ptr %445, align 4, !tbaa !7
  %447 = add i32 %446, %145
  %448 = add i32 %447, %343
  %449 = add i32 %448, %444
  %450 = add i32 %449, %440
  %451 = add i32 %450, %354
  %452 = tail call i32 @llvm.fshl.i32(i32 %435, i32 %435, i32 30)
  %453 = tail call i32 @llvm.fshl.i32(i32 %435, i32 %435, i32 19)
  %454 = xor i32 %452, %453
  %455 = tail call i32 @llvm.fshl.i32(i32 %435, i32 %435, i32 10)
  %456 = xor i32 %454, %455
  %457 = and i32 %435, %408
  %458 = xor i32 %408, %381
  %459 = and i32 %435, %458
  %460 = xor i32 %459, %430
  %461 = add i32 %456, %460
  %462 = add i32 %461, %450
  %463 = tail call i32 @llvm.fshl.i32(i32 %451, i32 %451, i32 26)
  %464 = tail call i32 @llvm.fshl.i32(i32 %451, i32 %451, i32 21)
  %465 = xor i32 %463, %464
  %466 = tail call i32 @llvm.fshl.i32(i32 %451, i32 %451, i32 7)
  %467 = xor i32 %465, %466
  %468 = and i32 %451, %424
  %469 = xor i32 %451, -1
  %470 = and i32 %397, %469
  %471 = or i32 %468, %470
  %472 = getelementptr inbounds i8, ptr %165, i64 44
  %473 = load i32, ptr %472, align 4, !tbaa !7
  %474 = add i32 %473, %144
  %475 = add i32 %474, %370
  %476 = add i32 %475, %471
  %477 = add i32 %476, %467
  %478 = add i32 %477, %381
  %479 = tail call i32 @llvm.fshl.i32(i32 %462, i32 %462, i32 30)
  %480 = tail call i32 @llvm.fshl.i32(i32 %462, i32 %462, i32 19)
  %481 = xor i32 %479, %480
  %482 = tail call i32 @llvm.fshl.i32(i32 %462, i32 %462, i32 10)
  %483 = xor i32 %481, %482
  %484 = and i32 %462, %435
  %485 = xor i32 %435, %408
  %486 = and i32 %462, %485
  %487 = xor i32 %486, %457
  %488 = add i32 %483, %487
  %489 = add i32 %488, %477
  %490 = tail call i32 @llvm.fshl.i32(i32 %478, i32 %478, i32 26)
  %491 = tail call i32 @llvm.fshl.i32(i32 %478, i32 %478, i32 21)
  %492 = xor i32 %490, %491
  %493 = tail call i32 @llvm.fshl.i32(i32 %478, i32 %478, i32 7)
  %494 = xor i32 %492, %493
  %495 = and i32 %478, %451
  %496 = xor i32 %478, -1
  %497 = and i32 %424, %496
  %498 = or i32 %495, %497
  %499 = getelementptr inbounds i8, ptr %165, i64 48
  %500 = load i32, ptr %499, align 4, !tbaa !7
  %501 = add i32 %500, %143
  %502 = add i32 %501, %397
  %503 = add i32 %502, %498
  %504 = add i32 %503, %494
  %505 = add i32 %504, %408
  %506 = tail call i32 @llvm.fshl.i32(i32 %489, i32 %489, i32 30)
  %507 = tail call i32 @llvm.fshl.i32(i32 %489, i32 %489, i32 19)
  %508 = xor i32 %506, %507
  %509 = tail call i32 @llvm.fshl.i32(i32 %489, i32 %489, i32 10)
  %510 = xor i32 %508, %509
  %511 = and i32 %489, %462
  %512 = xor i32 %462, %435
  %513 = and i32 %489, %512
  %514 = xor i32 %513, %484
  %515 = add i32 %510, %514
  %516 = add i32 %515, %504
  %517 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 26)
  %518 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 21)
  %519 = xor i32 %517, %518
  %520 = tail call i32 @llvm.fshl.i32(i32 %505, i32 %505, i32 7)
  %521 = xor i32 %519, %520
  %522 = and i32 %505, %478
  %523 = xor i32 %505, -1
  %524 = and i32 %451, %523
  %525 = or i32 %522, %524
  %526 = getelementptr inbounds i8, ptr %165, i64 52
  %527 = load i32, ptr %526, align 4, !tbaa !7
  %528 = add i32 %527, %142
  %529 = add i32 %528, %424
  %530 = add i32 %529, %525
  %531 = add i32 %530, %521
  %532 = add i32 %531, %435
  %533 = tail call i32 @llvm.fshl.i32(i32 %516, i32 %516, i32 30)
  %534 = tail call i32 @llvm.fshl.i32(i32 %516, i32 %516, i32 19)
  %535 = xor i32 %533, %534
  %536 = tail call i32 @llvm.fshl.i32(i32 %516, i32 %516, i32 10)
  %537 = xor i32 %535, %536
  %538 = and i32 %516, %489
  %539 = xor i32 %489, %462
  %540 = and i32 %516, %539
  %541 = xor i32 %540, %511
  %542 = add i32 %537, %541
  %543 = add i32 %542, %531
  %544 = tail call i32 @llvm.fshl.i32(i32 %532, i32 %532, i32 26)
  %545 = tail call i32 @llvm.fshl.i32(i32 %532, i32 %532, i32 21)
  %546 = xor i32 %544, %545
  %547 = tail call i32 @llvm.fshl.i32(i32 %532, i32 %532, i32 7)
  %548 = xor i32 %546, %547
  %549 = and i32 %532, %505
  %550 = xor i32 %532, -1
  %551 = and i32 %478, %550
  %552 = or i32 %549, %551
  %553 = getelementptr inbounds i8, ptr %165, i64 56
  %554 = load i32, ptr %553, align 4, !tbaa !7
  %555 = add i32 %554, %141
  %556 = add i32 %555, %451
  %557 = add i32 %556, %552
  %558 = add i32 %557, %548
  %559 = add i32 %558, %462
  %560 = tail call i32 @llvm.fshl.i32(i32 %543, i32 %543, i32 30)
  %561 = tail call i32 @llvm.fshl.i32(i32 %543, i32 %543, i32 19)
  %562 = xor i32 %560, %561
  %563 = tail call i32 @llvm.fshl.i32(i32 %543, i32 %543, i32 10)
  %564 = xor i32 %562, %563
  %565 = and i32 %543, %516
  %566 = xor i32 %516, %489
  %567 = and i32 %543, %566
  %568 = xor i32 %567, %538
  %569 = add i32 %564, %568
  %570 = add i32 %569, %558
  %571 = tail call i32 @llvm.fshl.i32(i32 %559, i32 %559, i32 26)
  %572 = tail call i32 @llvm.fshl.i32(i32 %559, i32 %559, i32 21)
  %573 = xor i32 %571, %572
  %574 = tail call i32 @llvm.fshl.i32(i32 %559, i32 %559, i32 7)
  %575 = xor i32 %573, %574
  %576 = and i32 %559, %532
  %577 = xor i32 %559, -1
  %578 = and i32 %505, %577
  %579 = or i32 %576, %578
  %580 = getelementptr inbounds i8, ptr %165, i64 60
  %581 = load i32, ptr %580, align 4, !tbaa !7
  %582 = add i32 %581, %140
  %583 = add i32 %582, %478
  %584 = add i32 %583, %579
  %585 = add i32 %584, %575
  %586 = add i32 %585, %489
  %587 = tail call i32 @llvm.fshl.i32(i32 %570, i32 %570, i32 30)
  %588 = tail call i32 @llvm.fshl.i32(i32 %570, i32 %570, i32 19)
  %589 = xor i32 %587, %588
  %590 = tail call i32 @llvm.fshl.i32(i32 %570, i32 %570, i32 10)
  %591 = xor i32 %589, %590
  %592 = xor i32 %543, %516
  %593 = and i32 %570, %592
  %594 = xor i32 %593, %565
  %595 = add i32 %591, %594
  %596 = add i32 %595, %585
  %597 = icmp eq i64 %164, 192
  br i1 %597, label %808, label %598

598:                                              ; preds = %139
  %599 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 25)
  %600 = tail call i32 @llvm.fshl.i32(i32 %154, i32 %154, i32 14)
  %601 = xor i32 %599, %600
  %602 = lshr i32 %154, 3
  %603 = xor i32 %601, %602
  %604 = tail call i32 @llvm.fshl.i32(i32 %141, i32 %141, i32 15)
  %605 = tail call i32 @llvm.fshl.i32(i32 %141, i32 %141, i32 13)
  %606 = xor i32 %604, %605
  %607 = lshr i32 %141, 10
  %608 = xor i32 %606, %607
  %609 = add i32 %146, %608
  %610 = add i32 %609, %155
  %611 = add i32 %610, %603
  %612 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 25)
  %613 = tail call i32 @llvm.fshl.i32(i32 %153, i32 %153, i32 14)
  %614 = xor i32 %612, %613
  %615 = lshr i32 %153, 3
  %616 = xor i32 %614, %615
  %617 = tail call i32 @llvm.fshl.i32(i32 %140, i32 %140, i32 15)
  %618 = tail call i32 @llvm.fshl.i32(i32 %140, i32 %140, i32 13)
  %619 = xor i32 %617, %618
  %620 = lshr i32 %140, 10
  %621 = xor i32 %619, %620
  %622 = add i32 %145, %621
  %623 = add i32 %622, %154
  %624 = add i32 %623, %616
  %625 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 25)
  %626 = tail call i32 @llvm.fshl.i32(i32 %152, i32 %152, i32 14)
  %627 = xor i32 %625, %626
  %628 = lshr i32 %152, 3
  %629 = xor i32 %627, %628
  %630 = tail call i32 @llvm.fshl.i32(i32 %611, i32 %611, i32 15)
  %631 = tail call i32 @llvm.fshl.i32(i32 %611, i32 %611, i32 13)
  %632 = xor i32 %630, %631
  %633 = lshr i32 %611, 10
  %634 = xor i32 %632, %633
  %635 = add i32 %153, %144
  %636 = add i32 %635, %629
  %637 = add i32 %636, %634
  %638 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 25)
  %639 = tail call i32 @llvm.fshl.i32(i32 %151, i32 %151, i32 14)
  %640 = xor i32 %638, %639
  %641 = lshr i32 %151, 3
  %642 = xor i32 %640, %641
  %643 = tail call i32 @llvm.fshl.i32(i32 %624, i32 %624, i32 15)
  %644 = tail call i32 @llvm.fshl.i32(i32 %624, i32 %624, i32 13)
  %645 = xor i32 %643, %644
  %646 = lshr i32 %624, 10
  %647 = xor i32 %645, %646
  %648 = add i32 %152, %143
  %649 = add i32 %648, %642
  %650 = add i32 %649, %647
  %651 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 25)
  %652 = tail call i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 14)
  %653 = xor i32 %651, %652
  %654 = lshr i32 %150, 3
  %655 = xor i32 %653, %654
  %656 = tail call i32 @llvm.fshl.i32(i32 %637, i32 %637, i32 15)
  %657 = tail call i32 @llvm.fshl.i32(i32 %637, i32 %637, i32 13)
  %658 = xor i32 %656, %657
  %659 = lshr i32 %637, 10
  %660 = xor i32 %658, %659
  %661 = add i32 %151, %142
  %662 = add i32 %661, %655
  %663 = add i32 %662, %660
  %664 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 25)
  %665 = tail call i32 @llvm.fshl.i32(i32 %149, i32 %149, i32 14)
  %666 = xor i32 %664, %665
  %667 = lshr i32 %149, 3
  %668 = xor i32 %666, %667
  %669 = tail call i32 @llvm.fshl.i32(i32 %650, i32 %650, i32 15)
  %670 = tail call i32 @llvm.fshl.i32(i32 %650, i32 %650, i32 13)
  %671 = xor i32 %669, %670
  %672 = lshr i32 %650, 10
  %673 = xor i32 %671, %672
  %674 = add i32 %150, %141
  %675 = add i32 %674, %668
  %676 = add i32 %675, %673
  %677 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 25)
  %678 = tail call i32 @llvm.fshl.i32(i32 %148, i32 %148, i32 14)
  %679 = xor i32 %677, %678
  %680 = lshr i32 %148, 3
  %681 = xor i32 %679, %680
  %682 = tail call i32 @llvm.fshl.i32(i32 %663, i32 %663, i32 15)
  %683 = tail call i32 @llvm.fshl.i32(i32 %663, i32 %663, i32 13)
  %684 = xor i32 %682, %683
  %685 = lshr i32 %663, 10
  %686 = xor i32 %684, %685
  %687 = add i32 %149, %140
  %688 = add i32 %687, %681
  %689 = add i32 %688, %686
  %690 = tail call i32 @llvm.fshl.i32(i32 %147, i32 %147, i32 25)
  %691 = tail call i32 @llvm.fshl.i32(i32 %147, i32 %147, i32 14)
  %692 = xor i32 %690, %691
  %693 = lshr i32 %147, 3
  %694 = xor i32 %692, %693
  %695 = tail call i32 @llvm.fshl.i32(i32 %676, i32 %676, i32 15)
  %696 = tail call i32 @llvm.fshl.i32(i32 %676, i32 %676, i32 13)
  %697 = xor i32 %695, %696
  %698 = lshr i32 %676, 10
  %699 = xor i32 %697, %698
  %700 = add i32 %694, %148
  %701 = add i32 %700, %611
  %702 = add i32 %701, %699
  %703 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 25)
  %704 = tail call i32 @llvm.fshl.i32(i32 %146, i32 %146, i32 14)
  %705 = xor i32 %703, %704
  %706 = lshr i32 %146, 3
  %707 = xor i32 %705, %706
  %708 = tail call i32 @llvm.fshl.i32(i32 %689, i32 %689, i32 15)
  %709 = tail call i32 @llvm.fshl.i32(i32 %689, i32 %689, i32 13)
  %710 = xor i32 %708, %709
  %711 = lshr i32 %689, 10
  %712 = xor i32 %710, %711
  %713 = add i32 %707, %147
  %714 = add i32 %713, %624
  %715 = add i32 %714, %712
  %716 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 25)
  %717 = tail call i32 @llvm.fshl.i32(i32 %145, i32 %145, i32 14)
  %718 = xor i32 %716, %717
  %719 = lshr i32 %145, 3
  %720 = xor i32 %718, %719
  %721 = tail call i32 @llvm.fshl.i32(i32 %702, i32 %702, i32 15)
  %722 = tail call i32 @llvm.fshl.i32(i32 %702, i32 %702, i32 13)
  %723 = xor i32 %721, %722
  %724 = lshr i32 %702, 10
  %725 = xor i32 %723, %724
  %726 = add i32 %720, %146
  %727 = add i32 %726, %637
  %728 = add i32 %727, %725
  %729 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 25)
  %730 = tail call i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 14)
  %731 = xor i32 %729, %730
  %732 = lshr i32 %144, 3
  %733 = xor i32 %731, %732
  %734 = tail call i32 @llvm.fshl.i32(i32 %715, i32 %715, i32 15)
  %735 = tail call i32 @llvm.fshl.i32(i32 %715, i32 %715, i32 13)
  %736 = xor i32 %734, %735
  %737 = lshr i32 %715, 10
  %738 = xor i32 %736, %737
  %739 = add i32 %733, %145
  %740 = add i32 %739, %650
  %741 = add i32 %740, %738
  %742 = tail call i32 @llvm.fshl.i32(i32 %143, i32 %143, i32 25)
  %743 = tail call i32 @llvm.fshl.i32(i32 %143, i32 %143, i32 14)
  %744 = xor i32 %742, %743
  %745 = lshr i32 %143, 3
  %746 = xor i32 %744, %745
  %747 = tail call i32 @llvm.fshl.i32(i32 %728, i32 %728, i32 15)
  %748 = tail call i32 @llvm.fshl.i32(i32 %728, i32 %728, i32 13)
  %749 = xor i32 %747, %748
  %750 = lshr i32 %728, 10
  %751 = xor i32 %749, %750
  %752 = add i32 %746, %144
  %753 = add i32 %752, %663
  %754 = add i32 %753, %751
  %755 = tail call i32 @llvm.fshl.i32(i32 %142, i32 %142, i32 25)
  %756 = tail call i32 @llvm.fshl.i32(i32 %142, i32 %142, i32 14)
  %757 = xor i32 %755, %756
  %758 = lshr i32 %142, 3
  %759 = xor i32 %757, %758
  %760 = tail call i32 @llvm.fshl.i32(i32 %741, i32 %741, i32 15)
  %761 = tail call i32 @llvm.fshl.i32(i32 %741, i32 %741, i32 13)
  %762 = xor i32 %760, %761
  %763 = lshr i32 %741, 10
  %764 = xor i32 %762, %763
  %765 = add i32 %759, %143
  %766 = add i32 %765, %676
  %767 = add i32 %766, %764
  %768 = tail call i32 @llvm.fshl.i32(i32 %141, i32 %141, i32 25)
  %769 = tail call i32 @llvm.fshl.i32(i32 %141, i32 %141, i32 14)
  %770 = xor i32 %768, %769
  %771 = lshr i32 %141, 3
  %772 = xor i32 %770, %771
  %773 = tail call i32 @llvm.fshl.i32(i32 %754, i32 %754, i32 15)
  %774 = tail call i32 @llvm.fshl.i32(i32 %754, i32 %754, i32 13)
  %775 = xor i32 %773, %774
  %776 = lshr i32 %754, 10
  %777 = xor i32 %775, %776
  %778 = add i32 %772, %142
  %779 = add i32 %778, %689
  %780 = add i32 %779, %777
  %781 = tail call i32 @llvm.fshl.i32(i32 %140, i32 %140, i32 25)
  %782 = tail call i32 @llvm.fshl.i32(i32 %140, i32 %140, i32 14)
  %783 = xor i32 %781, %782
  %784 = lshr i32 %140, 3
  %785 = xor i32 %783, %784
  %786 = tail call i32 @llvm.fshl.i32(i32 %767, i32 %767, i32 15)
  %787 = tail call i32 @llvm.fshl.i32(i32 %767, i32 %767, i32 13)
  %788 = xor i32 %786, %787
  %789 = lshr i32 %767, 10
  %790 = xor i32 %788, %789
  %791 = add i32 %785, %141
  %792 = add i32 %791, %702
  %793 = add i32 %792, %790
  %794 = tail call i32 @llvm.fshl.i32(i32 %611, i32 %611, i32 25)
  %795 = tail call i32 @llvm.fshl.i32(i32 %611, i32 %611, i32 14)
  %796 = xor i32 %794, %795
  %797 = lshr i32 %611, 3
  %798 = xor i32 %796, %797
  %799 = tail call i32 @llvm.fshl.i32(i32 %780, i32 %780, i32 15)
  %800 = tail call i32 @llvm.fshl.i32(i32 %780, i32 %780, i32 13)
  %801 = xor i32 %799, %800
  %802 = lshr i32 %780, 10
  %803 = xor i32 %801, %802
  %804 = add i32 %798, %140
  %805 = add i32 %804, %715
  %806 = add i32 %805, %803
  %807 = add nuw nsw i64 %164, 64
  br label %139

808:                                              ; preds = %139
  %809 = add i32 %596, %89
  %810 = add i32 %570, %90
  %811 = add i32 %543, %91
  %812 = add i32 %516, %92
  %813 = add i32 %586, %93
  %814 = add i32 %559, %94
  %815 = add i32 %532, %95
  %816 = add i32 %505, %96
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %1) #6
  %817 = add nuw nsw i64 %88, 64
  %818 = icmp ult i64 %88, 4096
  br i1 %818, label %87, label %86, !llvm.loop !15

819:                                              ; preds = %822
  %820 = add nuw nsw i32 %66, 1
  %821 = icmp eq i32 %820, 115
  br i1 %821, label %75, label %65, !llvm.loop !16

822:                                              ; preds = %86, %822
  %823 = phi i64 [ 0, %86 ], [ %835, %822 ]
  %824 = lshr i64 %823, 2
  %825 = and i64 %824, 1073741823
  %826 = getelementptr inbounds [8 x i32], ptr %2, i64 0, i64 %825
  %827 = load i32, ptr %826, align 4, !tbaa !7
  %828 = trunc i64 %823 to i32
  %829 = shl i32 %828, 3
  %830 = and i32 %829, 24
  %831 = xor i32 %830, 24
  %832 = lshr i32 %827, %831
  %833 = trunc i32 %832 to i8
  %834 = getelementptr inbounds [4160 x i8], ptr @message, i64 0, i64 %823
  store i8 %833, ptr %834, align 1, !tbaa !12
  %835 = add nuw nsw i64 %823, 1
  %836 = icmp eq i64 %835, 32
  br i1 %836, label %819, label %822, !llvm.loop !17
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nofree nounwind
declare dso_local noundef signext i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

; Function Attrs: nofree norecurse nosync nounwind memory(none)
define internal fastcc signext i32 @root_fraction(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #2 {
  %3 = icmp eq i32 %1, 0
  %4 = uitofp i32 %0 to double
  br label %11

5:                                                ; preds = %24
  %6 = fptoui double %25 to i32
  %7 = uitofp i32 %6 to double
  %8 = fsub double %25, %7
  %9 = fmul double %8, 0x41F0000000000000
  %10 = fptoui double %9 to i32
  ret i32 %10

11:                                               ; preds = %2, %24
  %12 = phi i32 [ 0, %2 ], [ %26, %24 ]
  %13 = phi double [ 4.000000e+00, %2 ], [ %25, %24 ]
  br i1 %3, label %20, label %14

14:                                               ; preds = %11
  %15 = fmul double %13, 2.000000e+00
  %16 = fmul double %13, %13
  %17 = fdiv double %4, %16
  %18 = fadd double %15, %17
  %19 = fdiv double %18, 3.000000e+00
  br label %24

20:                                               ; preds = %11
  %21 = fdiv double %4, %13
  %22 = fadd double %13, %21
  %23 = fmul double %22, 5.000000e-01
  br label %24

24:                                               ; preds = %20, %14
  %25 = phi double [ %19, %14 ], [ %23, %20 ]
  %26 = add nuw nsw i32 %12, 1
  %27 = icmp eq i32 %26, 10
  br i1 %27, label %5, label %11, !llvm.loop !18
}

; Function Attrs: nofree nounwind
declare noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #5

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+m,+relax,+zmmul,-b,-d,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-f,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zicsr,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #3 = { nofree nounwind }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"lp64"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv64i2p1_m2p0_a2p1_c2p0_zmmul1p0"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!8, !8, i64 0}
!8 = !{!"int", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C/C++ TBAA"}
!11 = distinct !{!11, !6}
!12 = !{!9, !9, i64 0}
!13 = distinct !{!13, !6}
!14 = distinct !{!14, !6}
!15 = distinct !{!15, !6}
!16 = distinct !{!16, !6}
!17 = distinct !{!17, !6}
!18 = distinct !{!18, !6}
