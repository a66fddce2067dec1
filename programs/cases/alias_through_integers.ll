; A store whose address names one variable, and leads to another, comes before that one's load.

@first = global i32 0
@second = global i32 0
@format = constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define i32 @from_variable(i32 %distance, i32 %value) {
  %start = ptrtoint ptr @first to i32
  %sum = add i32 %start, %distance
  %to = inttoptr i32 %sum to ptr
  %square = mul i32 %value, %value
  store i32 %square, ptr %to
  %seen = load i32, ptr @second
  ret i32 %seen
}

define i32 @from_variable_wide(i64 %distance, i32 %value) {
  %start = ptrtoint ptr @first to i64
  %sum = add i64 %start, %distance
  %to = inttoptr i64 %sum to ptr
  %square = mul i32 %value, %value
  store i32 %square, ptr %to
  %seen = load i32, ptr @second
  ret i32 %seen
}

; The pointer is known to be another one only after the loop has gone round twice.
define i32 @round_a_loop(i32 %value) {
entry:
  br label %loop
loop:
  %to = phi ptr [ @first, %entry ], [ %then, %loop ]
  %then = phi ptr [ @first, %entry ], [ @second, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %product = mul i32 %value, %i
  store i32 %product, ptr %to
  %seen = load i32, ptr @second
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %seen
}

define i32 @main() {
  %from = ptrtoint ptr @first to i64
  %to = ptrtoint ptr @second to i64
  %distance = sub i64 %to, %from
  %short = trunc i64 %distance to i32
  %a = call i32 @from_variable(i32 %short, i32 7)
  call i32 (ptr, ...) @printf(ptr @format, i32 %a)
  %b = call i32 @from_variable_wide(i64 %distance, i32 8)
  call i32 (ptr, ...) @printf(ptr @format, i32 %b)
  %c = call i32 @round_a_loop(i32 50)
  call i32 (ptr, ...) @printf(ptr @format, i32 %c)
  ret i32 0
}
