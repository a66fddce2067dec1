// The calling convention of shared frames: %r20 is callee-saved, so `main` saves it, and may then
// keep a value in it across a call. Prints "hello, 42", exits with 0.
.machine dsp
.const format
    .string "hello, %d\n"
.end

.func main()
    .frame 16
    st.i32 [%fp], %r20
    mov.i32 %r20, #0
    { mov.i32 %r0, ##format ; mov.i32 %r1, #42 }
    call printf(%r0, %r1)
    mov.i32 %r0, %r20
    ld.i32 %r20, [%fp]
    ret %r0
.end
