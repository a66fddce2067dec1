// Calls printf from hand-written assembly. Prints "hello, 42", exits with 0.
.const format
    .string "hello, %d\n"
.end

.func main()
    mov.i64 %r0, ##format
    mov.i32 %r1, #42
    call printf(%r0, %r1)
    mov.i32 %r0, #0
    ret %r0
.end
