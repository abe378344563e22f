-- Answers the questions of drivers.rs from house.lua.

-- selene: allow(global_usage)
setmetatable(_G, {
  __newindex = function(_, name)
    error("a global was set: " .. name)
  end,
})
local house = require("house")

local function bits(set, named)
  local list = {}
  for bit = 0, 33 do
    list[#list + 1] = math.floor(set / 2 ^ bit) % 2 == 1 and (named and named[bit + 1] or bit + 1) or nil
  end
  return list
end

local function as_bits(kinds)
  local set = 0
  for at, kind in ipairs(kinds) do
    assert(kind > (kinds[at - 1] or 0), "a set must ascend")
    set = set + 2 ^ (kind - 1)
  end
  return ("%.0f"):format(set)
end

local function listed(kinds)
  local text = ""
  for _, kind in ipairs(kinds) do
    text = text .. kind - 1 .. ","
  end
  return text
end

local function read(line)
  local words = line:gmatch("%S+")
  local function number()
    return tonumber(words())
  end
  local it, wild, forms, suit =
    { is_deal = number() == 1, melds = {}, counts = {}, seen = {} }, number(), number(), number()
  it.room = suit >= 0
    and { wild = bits(wild), forms = bits(forms, house.FORM_NAMES), void = ({ false, "m", "p", "s" })[suit + 1] }
  it.wildcards = number()
  for at = 1, number() do
    local a, b, c, sort = number() + 1, number() + 1, number() + 1, number()
    it.melds[at] = { a, b, c, sort > 0 and a or nil, concealed = sort == 2 }
  end
  for _, counts in ipairs({ it.counts, it.seen }) do
    for kind = 1, 34 do
      counts[kind] = number()
    end
  end
  return it
end

local function written(splits, has_more)
  local text = has_more and "1" or "0"
  for _, split in ipairs(splits) do
    for place, name in ipairs(house.FORM_NAMES) do
      text = text .. (name == split.form and " " .. place - 1 .. ":" or "")
    end
    for _, group in ipairs(split.groups) do
      text = text .. listed(group) .. "/"
    end
    text = text .. ":" .. listed(split.wildcards)
  end
  return text
end

local function is_refused(is_fine, message)
  return not is_fine and assert(message:find("^house: "), message)
end

local function answer(it)
  local function ask(name, write, if_bad, ...)
    local function question(...)
      return write((it.room and house.room(it.room) or house)[name](it.counts, ...))
    end
    local is_fine, text = pcall(question, ...)
    return is_refused(is_fine, text) and if_bad or text
  end
  if it.is_deal then
    return ask("winning_deals", function(deals)
      return ("%.0f"):format(deals)
    end, "0", it.seen)
  end
  local text = table.concat({
    ask("is_win", function(wins)
      return wins and "1" or "0"
    end, "?", it.wildcards, it.melds),
    ask("forms", tostring, "?", it.wildcards, it.melds),
    ask("shanten", tostring, "?", it.wildcards, it.melds),
    ask("useful", as_bits, "?", it.wildcards, it.melds),
    ask("ready_tiles", as_bits, "?", it.wildcards, it.melds),
    ask("ready_discards", as_bits, "?", it.wildcards, it.melds),
    ask("best_discard", function(kind)
      return tostring((kind or 0) - 1)
    end, "-1", it.wildcards, it.melds, it.seen),
    ask("splits", written, "?", it.wildcards, it.melds, 6),
  }, " ")
  return text == "? ? ? ? ? ? -1 ?" and "bad" or text
end

local function refuse_what_no_question_can_say()
  local function counts(first)
    local list = { first }
    for kind = 2, 34 do
      list[kind] = 0
    end
    return list
  end
  local function refuses(...)
    assert(is_refused(pcall(...)))
  end
  for _, odd in ipairs({ "1", 0.5, -1, 0 / 0, math.huge, 2 ^ 53, { 1 }, true, false }) do
    refuses(house.is_win, counts(odd), 2)
    refuses(house.is_win, odd, 2)
    refuses(house.is_win, counts(0), odd)
    refuses(house.is_win, counts(0), 2, { odd })
    refuses(house.is_win, counts(0), 2, { { odd, 1, 1 } })
    refuses(house.room, { wild = { odd } })
    refuses(house.room, { forms = { odd } })
  end
  refuses(house.is_win, counts(nil), 2)
  refuses(house.is_win, counts(0), 2, { { 1, 1, 1, 2 } })
  refuses(house.is_win, counts(0), 2, { [2] = { 1, 1, 1 } })
  refuses(house.room, { wilds = { 1 } })
end

local all = {}
for line in io.read("*a"):gmatch("[^\n]+") do
  all[#all + 1] = read(line)
end
if not arg[1] then
  refuse_what_no_question_can_say()
  print(table.concat(house.FORM_NAMES, "\n"))
  for _, it in ipairs(all) do
    print(answer(it))
  end
  return
end
local ask, best, finish = house[arg[1]], math.huge, os.clock() + 0.2
while os.clock() < finish do
  local start = os.clock()
  for _, it in ipairs(all) do
    ask(it.counts, it.wildcards, it.melds, it.seen)
  end
  best = math.min(best, os.clock() - start)
end
print(best)
