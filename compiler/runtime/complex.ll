; Complex products and quotients, as C's Annex G asks: an infinite operand gives an infinite result
; where the plain formula would give NaN. The compiler replaces each name in capitals.

; An infinite number as its direction, a pair of signed zeros and ones. Any other stays, without NaN.
define internal <2 x FLOAT> @__tvm_complex_direction(FLOAT %x, FLOAT %y) {
  %half = insertelement <2 x FLOAT> poison, FLOAT %x, i32 0
  %pair = insertelement <2 x FLOAT> %half, FLOAT %y, i32 1
  %infinite = call <2 x i1> @llvm.is.fpclass.v2SUFFIX(<2 x FLOAT> %pair, i32 516)
  %any = call i1 @llvm.vector.reduce.or.v2i1(<2 x i1> %infinite)
  %unit = uitofp <2 x i1> %infinite to <2 x FLOAT>
  %nan = fcmp uno <2 x FLOAT> %pair, %pair
  %finite = select <2 x i1> %nan, <2 x FLOAT> zeroinitializer, <2 x FLOAT> %pair
  %size = select i1 %any, <2 x FLOAT> %unit, <2 x FLOAT> %finite
  %signed = call <2 x FLOAT> @llvm.copysign.v2SUFFIX(<2 x FLOAT> %size, <2 x FLOAT> %pair)
  ret <2 x FLOAT> %signed
}

define internal i1 @__tvm_complex_is_infinite(FLOAT %x, FLOAT %y) {
  %real = call i1 @llvm.is.fpclass.SUFFIX(FLOAT %x, i32 516)
  %imaginary = call i1 @llvm.is.fpclass.SUFFIX(FLOAT %y, i32 516)
  %either = or i1 %real, %imaginary
  ret i1 %either
}

; (a + bi)(c + di), with each part then multiplied by `scale`.
define internal <2 x FLOAT> @__tvm_complex_product(<2 x FLOAT> %ab, <2 x FLOAT> %cd, FLOAT %scale) {
  %dc = shufflevector <2 x FLOAT> %cd, <2 x FLOAT> poison, <2 x i32> <i32 1, i32 0>
  %straight = fmul <2 x FLOAT> %ab, %cd
  %crossed = fmul <2 x FLOAT> %ab, %dc
  %negated = fneg <2 x FLOAT> %straight
  %first = shufflevector <2 x FLOAT> %straight, <2 x FLOAT> %crossed, <2 x i32> <i32 0, i32 2>
  %second = shufflevector <2 x FLOAT> %negated, <2 x FLOAT> %crossed, <2 x i32> <i32 1, i32 3>
  %sum = fadd <2 x FLOAT> %first, %second
  %one = insertelement <2 x FLOAT> poison, FLOAT %scale, i32 0
  %both = shufflevector <2 x FLOAT> %one, <2 x FLOAT> poison, <2 x i32> zeroinitializer
  %scaled = fmul <2 x FLOAT> %sum, %both
  ret <2 x FLOAT> %scaled
}

define internal <2 x FLOAT> @__tvm_complex_mul(FLOAT %a, FLOAT %b, FLOAT %c, FLOAT %d) {
  %a_only = insertelement <2 x FLOAT> poison, FLOAT %a, i32 0
  %ab = insertelement <2 x FLOAT> %a_only, FLOAT %b, i32 1
  %c_only = insertelement <2 x FLOAT> poison, FLOAT %c, i32 0
  %cd = insertelement <2 x FLOAT> %c_only, FLOAT %d, i32 1
  %plain = call <2 x FLOAT> @__tvm_complex_product(<2 x FLOAT> %ab, <2 x FLOAT> %cd, FLOAT 1.0)
  %nan = fcmp uno <2 x FLOAT> %plain, %plain
  %lost = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> %nan)
  %left = call i1 @__tvm_complex_is_infinite(FLOAT %a, FLOAT %b)
  %right = call i1 @__tvm_complex_is_infinite(FLOAT %c, FLOAT %d)
  %infinite = or i1 %left, %right
  %recovers = and i1 %lost, %infinite
  %u = call <2 x FLOAT> @__tvm_complex_direction(FLOAT %a, FLOAT %b)
  %v = call <2 x FLOAT> @__tvm_complex_direction(FLOAT %c, FLOAT %d)
  %recovered = call <2 x FLOAT> @__tvm_complex_product(<2 x FLOAT> %u, <2 x FLOAT> %v, FLOAT 0x7FF0000000000000)
  %result = select i1 %recovers, <2 x FLOAT> %recovered, <2 x FLOAT> %plain
  ret <2 x FLOAT> %result
}

; Divides through by the larger part of the divisor, so that its square cannot overflow.
define internal <2 x FLOAT> @__tvm_complex_div(FLOAT %a, FLOAT %b, FLOAT %c, FLOAT %d) {
  %size_c = call FLOAT @llvm.fabs.SUFFIX(FLOAT %c)
  %size_d = call FLOAT @llvm.fabs.SUFFIX(FLOAT %d)
  %turned = fcmp olt FLOAT %size_c, %size_d
  %large = select i1 %turned, FLOAT %d, FLOAT %c
  %small = select i1 %turned, FLOAT %c, FLOAT %d
  %ratio = fdiv FLOAT %small, %large
  %part = fmul FLOAT %small, %ratio
  %divisor = fadd FLOAT %part, %large
  %p = select i1 %turned, FLOAT %ratio, FLOAT 1.0
  %q = select i1 %turned, FLOAT 1.0, FLOAT %ratio
  %minus_q = fneg FLOAT %q
  %a_only = insertelement <2 x FLOAT> poison, FLOAT %a, i32 0
  %ab = insertelement <2 x FLOAT> %a_only, FLOAT %b, i32 1
  %p_only = insertelement <2 x FLOAT> poison, FLOAT %p, i32 0
  %pq = insertelement <2 x FLOAT> %p_only, FLOAT %minus_q, i32 1
  %top = call <2 x FLOAT> @__tvm_complex_product(<2 x FLOAT> %ab, <2 x FLOAT> %pq, FLOAT 1.0)
  %one = insertelement <2 x FLOAT> poison, FLOAT %divisor, i32 0
  %bottom = shufflevector <2 x FLOAT> %one, <2 x FLOAT> poison, <2 x i32> zeroinitializer
  %plain = fdiv <2 x FLOAT> %top, %bottom
  %nan = fcmp uno <2 x FLOAT> %plain, %plain
  %lost = call i1 @llvm.vector.reduce.and.v2i1(<2 x i1> %nan)
  %by_zero = fcmp oeq FLOAT %large, 0.0
  %blown = call FLOAT @llvm.copysign.SUFFIX(FLOAT 0x7FF0000000000000, FLOAT %c)
  %blown_one = insertelement <2 x FLOAT> poison, FLOAT %blown, i32 0
  %blown_both = shufflevector <2 x FLOAT> %blown_one, <2 x FLOAT> poison, <2 x i32> zeroinitializer
  %over_zero = fmul <2 x FLOAT> %ab, %blown_both
  %left = call i1 @__tvm_complex_is_infinite(FLOAT %a, FLOAT %b)
  %right = call i1 @__tvm_complex_is_infinite(FLOAT %c, FLOAT %d)
  %one_infinite = xor i1 %left, %right
  %minus_d = fneg FLOAT %d
  %u = call <2 x FLOAT> @__tvm_complex_direction(FLOAT %a, FLOAT %b)
  %v = call <2 x FLOAT> @__tvm_complex_direction(FLOAT %c, FLOAT %minus_d)
  %scale = select i1 %left, FLOAT 0x7FF0000000000000, FLOAT 0.0
  %limit = call <2 x FLOAT> @__tvm_complex_product(<2 x FLOAT> %u, <2 x FLOAT> %v, FLOAT %scale)
  %other = select i1 %one_infinite, <2 x FLOAT> %limit, <2 x FLOAT> %plain
  %recovered = select i1 %by_zero, <2 x FLOAT> %over_zero, <2 x FLOAT> %other
  %result = select i1 %lost, <2 x FLOAT> %recovered, <2 x FLOAT> %plain
  ret <2 x FLOAT> %result
}

define internal void @__tvm_complex_store(ptr %to, <2 x FLOAT> %pair) {
  %x = extractelement <2 x FLOAT> %pair, i32 0
  %y = extractelement <2 x FLOAT> %pair, i32 1
  %second = getelementptr FLOAT, ptr %to, i32 1
  store FLOAT %x, ptr %to
  store FLOAT %y, ptr %second
  ret void
}
