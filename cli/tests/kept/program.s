.machine dsp
.abi x86_64
.file 0, "programs/cases/index_across_call.ll"
.import printf

.const f, 1
    .ascii "%.9g\n\x00"
.end

.func walk(%f0, %r0)
    .frame 16
    .bank R, 8
    .loc 0, 7
    {
        mov.f32 %f2, %f0
    .loc 0, 10
        mov.f32 R[0], ##10.0
    .loc 0, 26
        scvt.f32.i32 %f3, %r0
    }
    .loc 0, 12
    {
        mov.f32 R[1], ##11.25
    .loc 0, 30
        fp2int %i0, %f2
    .loc 0, 31
        cmp.eq.i32 %p0, %r0, #0
    }
    .loc 0, 14
    {
        mov.f32 R[2], ##12.5
    .loc 0, 28
        add.f32 %f0, %f2, %f3
    }
    .loc 0, 16
    { mov.f32 R[3], ##13.75 }
    .loc 0, 18
    { mov.f32 R[4], ##15.0 }
    .loc 0, 20
    { mov.f32 R[5], ##16.25 }
    .loc 0, 22
    { mov.f32 R[6], ##17.5 }
    .loc 0, 24
    { mov.f32 R[7], ##18.75 }
    .loc 0, 30
    {
        mov.f32 R[%i0], %f0
    .loc 0, 32
        @%p0 br L2
    }
    .loc 0, 34
    {
        sub.f32 %f1, ##7.5, %f0
    .loc 0, 36
        add.i32 %r0, %r0, #-1
    .loc 0, 37
        st.f32 [%fp], %f2 !spill
    }
    st.f32 [%fp+#4], %f3 !spill
    .loc 0, 35
    abs.f32 %f0, %f1
    .loc 0, 37
    call walk(%f0, %r0) -> %f0
    { ld.f32 %f2, [%fp] !spill ; ld.f32 %f3, [%fp+#4] !spill }
    .loc 0, 39
    fp2int %i0, %f3
    mov.f32 R[%i0], %f0
L2:
    .loc 0, 46
    {
        fp2int %i0, %f2
    .loc 0, 47
        fp2int %i1, %f3
    }
    .loc 0, 46
    { mul.f32 %f1, R[%i0], ##2.0 }
    .loc 0, 47
    add.f32 %f0, %f1, R[%i1]
    .loc 0, 48
    ret %f0
.end

.func test(%f0, %r0)
    .loc 0, 50
    {
        lea %sp, [%fp+#-192]
    .loc 0, 51
        call walk(%f0, %r0) -> %f0
    }
    .loc 0, 52
    {
        cvt.f64.f32 %d0, %f0
    .loc 0, 53
        mov.i32 %r0, ##f
        mov.i32 %r1, #0
    }
    { st.f64 [%sp+#48], %d0 ; call printf(%r0, %r1) -> %r0 }
    .loc 0, 54
    ret
.end

.data in, 4
    .zero 4
    .ascii "\x00\x00\xc0?)\\?@\x00\x00\x88@\x00\x00\xd0@\x00\x00\xfc@"
.end

.data in2, 4
    .zero 4
    .ascii "\x01\x00\x00\x00\x02\x00\x00\x00\x04\x00\x00\x00\x06\x00\x00\x00"
.end

.func main()
    .frame 32
    .loc 0, 58
    {
        st.i32 [%fp], %r16
        st.i32 [%fp+#4], %r17
    .loc 0, 63
        mov.i32 %r16, #5
        mov.i32 %r17, #0
    }
    .loc 0, 58
    {
        st.i32 [%fp+#8], %r18
        st.i32 [%fp+#12], %r19
    .loc 0, 60
        mov.i32 %r19, #0
        mov.i32 %r18, #0
    }
    .loc 0, 58
    st.i32 [%fp+#16], %r20
L1:
    .loc 0, 63
    { mov.i32 %r0, %r19 ; mov.i32 %r1, %r18 ; mov.i32 %r2, %r16 ; mov.i32 %r3, %r17 }
    call __tvm_divide_i64(%r0, %r1, %r2, %r3) -> %r0, %r1, %r2, %r3
    {
        mov.i32 %r20, %r0
    .loc 0, 64
        mov.i32 %r0, %r19
        mov.i32 %r1, %r18
        mov.i32 %r2, %r16
    }
    mov.i32 %r3, %r17
    call __tvm_divide_i64(%r0, %r1, %r2, %r3) -> %r0, %r1, %r2, %r3
    .loc 0, 67
    {
        ld.f32 %f0, [%r20*4+##in]
    .loc 0, 68
        ld.i32 %r0, [%r2*4+##in2]
    }
    .loc 0, 69
    call test(%f0, %r0)
    .loc 0, 70
    { add.i32 %r1, %r19, #1 ; carry.i32 %p0, %r19, #1, #0 }
    {
        addc.i32 %r18, %r18, #0, %p0
    .loc 0, 71
        cmp.ult.i32 %p1, %r1, #30
    .loc 0, 72
        mov.i32 %r19, %r1
    }
    .loc 0, 71
    borrow.i32 %p2, %r18, #0, %p1
    .loc 0, 72
    @%p2 br L1
    .loc 0, 74
    { mov.i32 %r0, #0 ; ld.i32 %r16, [%fp] ; ld.i32 %r17, [%fp+#4] }
    { ld.i32 %r18, [%fp+#8] ; ld.i32 %r19, [%fp+#12] }
    { ld.i32 %r20, [%fp+#16] ; ret %r0 }
.end

.func __tvm_divide_i64(%r0, %r1, %r2, %r3)
    { mov.i32 %r4, %r0 ; mov.i32 %r5, %r1 ; mov.i32 %r6, %r3 }
    cmp.ult.i32 %p1, %r4, %r2
    borrow.i32 %p2, %r5, %r6, %p1
    @!%p2 br L2
    { mov.i32 %r0, #0 ; mov.i32 %r1, #0 ; mov.i32 %r2, %r4 ; mov.i32 %r3, %r5 }
    ret %r0, %r1, %r2, %r3
L2:
    { cmp.eq.i32 %p0, %r5, #0 ; or.i32 %r10, %r2, %r6 }
    cmp.eq.i32 %p3, %r10, #0
    or.p %p1, %p0, %p3
    @!%p1 br L4
    { udiv.i32 %r0, %r4, %r2 ; mov.i32 %r1, #0 ; mov.i32 %r5, #0 }
    mov.i32 %r3, %r5
    mul.i32 %r12, %r0, %r2
    sub.i32 %r4, %r4, %r12
    mov.i32 %r2, %r4
    ret %r0, %r1, %r2, %r3
L4:
    { shl.i32 %r11, %r6, #16 ; lshr.i32 %r12, %r2, #16 ; lshr.i32 %r14, %r6, #16 }
    or.i32 %r13, %r12, %r11
    or.i32 %r15, %r13, %r14
    cmp.eq.i32 %p2, %r15, #0
    @!%p2 br L8
    { mov.i32 %r0, %r4 ; mov.i32 %r1, %r5 ; mov.i32 %r9, #64 ; mov.i32 %r4, #0 }
L6:
    {
        lshr.i32 %r3, %r1, #48
        shl.i32 %r4, %r4, #16
        lshr.i32 %r8, %r0, #16
        add.i32 %r9, %r9, #-16
    }
    {
        or.i32 %r5, %r4, %r3
        shl.i32 %r10, %r1, #16
        shl.i32 %r11, %r0, #16
        cmp.ne.i32 %p2, %r9, #0
    }
    { udiv.i32 %r6, %r5, %r2 ; or.i32 %r1, %r10, %r8 }
    { mul.i32 %r7, %r6, %r2 ; or.i32 %r0, %r11, %r6 }
    { sub.i32 %r4, %r5, %r7 ; @%p2 br L6 }
    { mov.i32 %r5, #0 ; mov.i32 %r2, %r4 }
    mov.i32 %r3, %r5
    ret %r0, %r1, %r2, %r3
L8:
    { clz.i32 %r0, %r4 ; clz.i32 %r1, %r5 ; clz.i32 %r8, %r2 ; clz.i32 %r9, %r6 }
    { add.i32 %r3, %r1, %r0 ; add.i32 %r10, %r9, %r8 ; cmp.eq.i32 %p3, %r6, #0 }
    { sel.i32 %r7, %p0, %r3, %r1 ; sel.i32 %r11, %p3, %r10, %r9 }
    sub.i32 %r3, %r11, %r7
    { and.i32 %r12, %r3, #32 ; xor.i32 %r15, %r3, #-1 }
    cmp.ne.i32 %p0, %r12, #0
    { sel.i32 %r13, %p0, %r2, %r6 ; sel.i32 %r14, %p0, #0, %r2 }
    { lshr.i32 %r0, %r14, #1 ; shl.i32 %r2, %r13, %r3 ; shl.i32 %r8, %r14, %r3 }
    { lshr.i32 %r1, %r0, %r15 ; mov.i32 %r0, #0 }
    { or.i32 %r7, %r2, %r1 ; mov.i32 %r1, #0 }
L9:
    {
        cmp.ult.i32 %p1, %r4, %r8
        sub.i32 %r6, %r4, %r8
        borrow.i32 %p0, %r4, %r8, #0
        add.i32 %r3, %r3, #-1
    }
    {
        borrow.i32 %p2, %r5, %r7, %p1
        subb.i32 %r9, %r5, %r7, %p0
        lshr.i32 %r10, %r0, #31
        shl.i32 %r11, %r1, #1
    }
    { not.p %p3, %p2 ; shl.i32 %r12, %r0, #1 ; shl.i32 %r14, %r7, #31 ; lshr.i32 %r15, %r8, #1 }
    {
        sel.i32 %r4, %p2, %r4, %r6
        sel.i32 %r5, %p2, %r5, %r9
        p2r %r13, %p3
        cmp.sge.i32 %p1, %r3, #0
    }
    {
        or.i32 %r1, %r11, %r10
        or.i32 %r0, %r12, %r13
        or.i32 %r8, %r15, %r14
        lshr.i32 %r7, %r7, #1
    }
    @%p1 br L9
    { mov.i32 %r2, %r4 ; mov.i32 %r3, %r5 }
    ret %r0, %r1, %r2, %r3
.end
