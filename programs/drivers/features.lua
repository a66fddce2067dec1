-- Closures, strings, sorting, coroutines, errors, metatables and the collector.
local function counter(step)
  local total = 0
  return function() total = total + step; return total end
end
local by_two, by_half = counter(2), counter(0.5)
for _ = 1, 100 do by_two(); by_half() end
print(by_two(), by_half())

local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end
print(fib(18), math.maxinteger // -7, math.mininteger % 10, 7 // 0.0, 1 << 62, -1 >> 3, 2 ^ 0.5)

local text = ("the quick brown fox jumps over the lazy dog "):rep(20)
local counts, words = {}, {}
for word in text:gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
for word in pairs(counts) do words[#words + 1] = word end
table.sort(words)
for _, word in ipairs(words) do io.write(word, "=", counts[word], " ") end
print(text:gsub("(%w+) (%w+)", "%2 %1"):sub(1, 40):upper(), text:find("lazy", 100, true))
print(("%5.2f|%-6d|%x|%q|%a|%g|%10s"):format(math.pi, 42, 48879, "a\nb", 0.1, 1e100, "right"))
print(tonumber("0x1p-2"), tonumber("1e308"), tonumber("z", 36), tonumber("12a"), math.tointeger(3.0))
print(string.unpack("<i3 d z", string.pack("<i3 d z", -70000, 1.25, "packed")))
print(utf8.char(72, 228, 8364), utf8.len("häßlich"), os.date("!%Y-%m-%d %H:%M:%S %a %j", 1700000000))
print(("%.10f %.10f %.10f"):format(math.sin(1), math.log(10, 2), math.fmod(-7.5, 2)))

local seed, numbers = 12345, {}
for i = 1, 2000 do
  seed = (seed * 6364136223846793005 + 1442695040888963407)
  numbers[i] = seed >> 44
end
table.sort(numbers, function(a, b) return a > b end)
print(numbers[1], numbers[1000], numbers[2000], table.concat(numbers, ",", 10, 14))

local function primes(limit)
  return coroutine.wrap(function()
    local composite = {}
    for n = 2, limit do
      if not composite[n] then
        coroutine.yield(n)
        for multiple = n * n, limit, n do composite[multiple] = true end
      end
    end
  end)
end
local sum = 0
for prime in primes(3000) do sum = sum + prime end
print(sum)
local worker = coroutine.create(function(first)
  local ok, reason = pcall(function() error({ code = coroutine.yield(first + 1) }) end)
  coroutine.yield(ok, reason.code)
  error("finished", 0)
end)
for turn = 1, 4 do print(coroutine.resume(worker, turn)) end

print(pcall(function() return 1 + {} end))
print(pcall(string.rep))
print(xpcall(error, function(reason) return "handled " .. reason end, "this"))
print(load("return 1 +"))
print(load(string.dump(function(a, ...) return a * select("#", ...) end))(6, 1, 2, 3))

local Vector = {}
Vector.__add = function(a, b) return setmetatable({ a[1] + b[1], a[2] + b[2] }, Vector) end
Vector.__tostring = function(v) return ("(%s, %s)"):format(v[1], v[2]) end
Vector.__close = function(v) print("closed", v) end
do
  local v <close> = setmetatable({ 1, 2.5 }, Vector)
  print(v + v)
end
local finalized = 0
for _ = 1, 500 do setmetatable({}, { __gc = function() finalized = finalized + 1 end }) end
collectgarbage()
print(finalized)
