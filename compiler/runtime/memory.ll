; Copying and filling, eight bytes at a time while they last. Memory needs no alignment.

define weak ptr @memcpy(ptr %to, ptr %from, iPTR %length) {
entry:
  %whole = and iPTR %length, -8
  %has_words = icmp ne iPTR %whole, 0
  br i1 %has_words, label %words, label %rest
words:
  %at = phi iPTR [ 0, %entry ], [ %next, %words ]
  %source = getelementptr i8, ptr %from, iPTR %at
  %target = getelementptr i8, ptr %to, iPTR %at
  %word = load i64, ptr %source
  store i64 %word, ptr %target
  %next = add iPTR %at, 8
  %more = icmp ult iPTR %next, %whole
  br i1 %more, label %words, label %rest
rest:
  %has_bytes = icmp ult iPTR %whole, %length
  br i1 %has_bytes, label %bytes, label %done
bytes:
  %byte_at = phi iPTR [ %whole, %rest ], [ %byte_next, %bytes ]
  %byte_source = getelementptr i8, ptr %from, iPTR %byte_at
  %byte_target = getelementptr i8, ptr %to, iPTR %byte_at
  %byte = load i8, ptr %byte_source
  store i8 %byte, ptr %byte_target
  %byte_next = add iPTR %byte_at, 1
  %more_bytes = icmp ult iPTR %byte_next, %length
  br i1 %more_bytes, label %bytes, label %done
done:
  ret ptr %to
}

; Walks down if the destination starts inside the source, else up.
define weak ptr @memmove(ptr %to, ptr %from, iPTR %length) {
entry:
  %to_number = ptrtoint ptr %to to iPTR
  %from_number = ptrtoint ptr %from to iPTR
  %distance = sub iPTR %to_number, %from_number
  %down = icmp ult iPTR %distance, %length
  %last_word = sub iPTR %length, 8
  %first = select i1 %down, iPTR %last_word, iPTR 0
  %step = select i1 %down, iPTR -8, iPTR 8
  %word_count = lshr iPTR %length, 3
  %has_words = icmp ne iPTR %word_count, 0
  br i1 %has_words, label %words, label %rest
words:
  %at = phi iPTR [ %first, %entry ], [ %next, %words ]
  %left = phi iPTR [ %word_count, %entry ], [ %fewer, %words ]
  %source = getelementptr i8, ptr %from, iPTR %at
  %target = getelementptr i8, ptr %to, iPTR %at
  %word = load i64, ptr %source
  store i64 %word, ptr %target
  %next = add iPTR %at, %step
  %fewer = sub iPTR %left, 1
  %more = icmp ne iPTR %fewer, 0
  br i1 %more, label %words, label %rest
rest:
  %byte_count = and iPTR %length, 7
  %last_byte = sub iPTR %byte_count, 1
  %whole = and iPTR %length, -8
  %first_byte = select i1 %down, iPTR %last_byte, iPTR %whole
  %byte_step = ashr iPTR %step, 3
  %has_bytes = icmp ne iPTR %byte_count, 0
  br i1 %has_bytes, label %bytes, label %done
bytes:
  %byte_at = phi iPTR [ %first_byte, %rest ], [ %byte_next, %bytes ]
  %bytes_left = phi iPTR [ %byte_count, %rest ], [ %fewer_bytes, %bytes ]
  %byte_source = getelementptr i8, ptr %from, iPTR %byte_at
  %byte_target = getelementptr i8, ptr %to, iPTR %byte_at
  %byte = load i8, ptr %byte_source
  store i8 %byte, ptr %byte_target
  %byte_next = add iPTR %byte_at, %byte_step
  %fewer_bytes = sub iPTR %bytes_left, 1
  %more_bytes = icmp ne iPTR %fewer_bytes, 0
  br i1 %more_bytes, label %bytes, label %done
done:
  ret ptr %to
}

define weak ptr @memset(ptr %to, i32 %value, iPTR %length) {
entry:
  %byte = trunc i32 %value to i8
  %low = zext i8 %byte to i32
  %four = mul i32 %low, 16843009
  %wide = zext i32 %four to i64
  %high = shl i64 %wide, 32
  %word = or i64 %high, %wide
  %whole = and iPTR %length, -8
  %has_words = icmp ne iPTR %whole, 0
  br i1 %has_words, label %words, label %rest
words:
  %at = phi iPTR [ 0, %entry ], [ %next, %words ]
  %target = getelementptr i8, ptr %to, iPTR %at
  store i64 %word, ptr %target
  %next = add iPTR %at, 8
  %more = icmp ult iPTR %next, %whole
  br i1 %more, label %words, label %rest
rest:
  %has_bytes = icmp ult iPTR %whole, %length
  br i1 %has_bytes, label %bytes, label %done
bytes:
  %byte_at = phi iPTR [ %whole, %rest ], [ %byte_next, %bytes ]
  %byte_target = getelementptr i8, ptr %to, iPTR %byte_at
  store i8 %byte, ptr %byte_target
  %byte_next = add iPTR %byte_at, 1
  %more_bytes = icmp ult iPTR %byte_next, %length
  br i1 %more_bytes, label %bytes, label %done
done:
  ret ptr %to
}
