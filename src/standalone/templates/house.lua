-- A hand is a list of 34 counts of concealed tiles, in the order 1-9m, 1-9p, 1-9s, 1-7z, with a number of wildcards and
-- a list of melds. It has 3n + 1 or 3n + 2 concealed tiles, wildcards among them. Melds that it is short of are taken
-- as called, tiles unknown. Kinds count from 1, as the counts do, and a set of them is an ascending list. A meld is a
-- list of three kinds or four, with `concealed = true` in a concealed quad. Bad input raises an error.
--
-- This is a module for Lua 5.1 to 5.4 and LuaJIT. It has no dependency, sets no global and keeps no state. The
-- questions are at the end of the file. The tables count from 0, and so do the kinds inside a hand.

-- begin tables
-- stylua: ignore start
-- The tiles in a win.
local WIN_SIZE = 2

-- The name of each form.
local FORM_NAMES = { "pair" }

-- The wild kinds, unless a room names others.
local USUAL_WILD = {}

-- The declared void suit, unless a room names another.
local USUAL_VOID = 0

-- Whether a win must lack a suit.
local HAS_VOID = false

-- Whether a win may have more than four copies of a kind.
local HAS_FIFTH_COPY = false

-- With every form on, a hand of so many concealed tiles or more has some win to aim for.
local SURE_SIZE = 1

-- How many shapes a meld may have.
local MELD_SHAPE_COUNT = 3

-- How many classes of melds there are.
local MELD_CLASS_COUNT = 1

-- How many groups the parts take.
local GROUP_COUNT = 34

-- The state in which a whole hand starts.
local DEAL_START = 1

-- By kind: the copies in play.
local COPIES_IN_PLAY = { [0] =
  4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4,
}

-- By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.
local WIN_SIZES = { [0] =
  0, 2, 2,
}

-- By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.
local MELD_SHAPES = { [0] =
  0, 0, 0,  1, 2, 0,  0, 0, 1,
}

-- By shape and first kind: the meld's class, or 255 if no hand may have it.
local MELD_CLASSES = { [0] =
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
}

-- A row is what is known once the melds have been read. By declared void suit: the row for no melds.
local FIRST_ROWS = { [0] =
  0, 0, 0, 0,
}

-- By row and class: the row after one more meld.
local NEXT_ROWS = { [0] =
  1,  1,
}

-- Where each part of the next list begins, and where the last one ends.
local ROW_GOAL_STARTS = { [0] =
  0, 1, 1,
}

-- The goals of each row. A goal is one way to win, as what the three suits and the honours must supply.
local ROW_GOALS = { [0] =
  0,
}

-- By goal: its form.
local GOAL_FORMS = { [0] =
  0,
}

-- By goal: its concealed tiles.
local GOAL_SIZES = { [0] =
  2,
}

-- By goal: the suit that it lacks.
local GOAL_VOIDS = { [0] =
  0,
}

-- By goal: what the shares of the groups must add up to.
local GOAL_SHARES = { [0] =
  1,
}

-- By goal: the row of bars with the shares that one half may take.
local GOAL_BARS = { [0] =
  0,
}

-- By goal and group: the state in which its walk starts.
local GOAL_STARTS = { [0] =
  3, 3, 3, 4,
}

-- The next state, by state and by copies read. A group ends in a class: one of the first states.
local TRANSITIONS = { [0] =
  0, 0, 0, 0, 0,  1, 1, 1, 1, 1,  2, 2, 2, 2, 2,  5, 6, 7, 7, 7,  8, 9, 10, 10, 10,  4, 11, 12, 12, 12,
  11, 11, 12, 12, 12,  12, 12, 12, 12, 12,  13, 14, 15, 15, 15,  14, 14, 15, 15, 15,  15, 15, 15, 15, 15,
  9, 9, 10, 10, 10,  10, 10, 10, 10, 10,  16, 17, 18, 18, 18,  17, 17, 18, 18, 18,  18, 18, 18, 18, 18,
  19, 20, 21, 21, 21,  20, 20, 21, 21, 21,  21, 21, 21, 21, 21,  22, 23, 24, 24, 24,  23, 23, 24, 24, 24,
  24, 24, 24, 24, 24,  25, 26, 27, 27, 27,  26, 26, 27, 27, 27,  27, 27, 27, 27, 27,  0, 1, 2, 2, 2,
  1, 1, 2, 2, 2,  2, 2, 2, 2, 2,
}

-- By class: the fewest tiles that its group lacks, if a win leaves out none of that group.
local CLASS_NEEDS = { [0] =
  0, 1, 0,
}

-- By class: where its row of merges begins.
local MERGE_ROWS = { [0] =
  0, 3, 6,
}

-- By one class's row and another class: the half that the two make together.
local MERGES = { [0] =
  0, 1, 2, 1, 1, 2, 2, 2, 2,
}

-- By half and share: the tiles that it lacks to supply that share, or 255.
local HALVES = { [0] =
  0, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  0, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
}

-- Where each part of the next list begins, and where the last one ends.
local ROW_TARGET_STARTS = { [0] =
  0, 1, 1,
}

-- The targets of each row. A target is one way to win, such as "two more melds and a pair".
local ROW_TARGETS = { [0] =
  0,
}

-- By target: its form.
local TARGET_FORMS = { [0] =
  0,
}

-- By target: its concealed tiles.
local TARGET_SIZES = { [0] =
  2,
}

-- By target: the most copies of one kind.
local TARGET_COPIES = { [0] =
  17,
}

-- By target: the places that its machine must fill.
local TARGET_SHARES = { [0] =
  1,
}

-- By target: its machine.
local TARGET_MACHINES = { [0] =
  0,
}

-- By target: its row in the next list.
local TARGET_FIXED = { [0] =
  0,
}

-- By row and kind: the copies that all such wins have. The machine spells the rest.
local FIXED_COPIES = { [0] =
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
}

-- By machine and kind: where its moves begin.
local FIRST_MOVES = { [0] =
  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
}

-- By move: the copies that it spells. The fewest come first, and 255 ends a kind's moves.
local MOVE_COPIES = { [0] =
  0, 2, 255,
}

-- By move: the state that it leaves. A state is the tiles that begun groups still owe.
local MOVE_FROM = { [0] =
  0, 0, 0,
}

-- By move: the state that it leads to.
local MOVE_TO = { [0] =
  0, 0, 0,
}

-- By move: the share that its new groups take.
local MOVE_SHARES = { [0] =
  0, 1, 0,
}

-- By move: the row of bars with the shares that it may leave.
local MOVE_BARS = { [0] =
  0, 1, 0,
}

-- Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.
local BAR_ROWS = { [0] =
  0, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
  0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255,
}

-- Where each part of the next list begins, and where the last one ends.
local TARGET_SLOT_STARTS = { [0] =
  0, 1,
}

-- The slots of each target, as the part that each belongs to. One group fills a slot.
local SLOT_PARTS = { [0] =
  0,
}

-- By slot: the place of its group in a split.
local SLOT_PLACES = { [0] =
  0,
}

-- Where each part of the next list begins, and where the last one ends.
local PART_GROUP_STARTS = { [0] =
  0, 34,
}

-- The groups that each part takes, lowest first.
local PART_GROUPS = { [0] =
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
  30, 31, 32, 33,
}

-- Where each part of the next list begins, and where the last one ends.
local GROUP_TILE_STARTS = { [0] =
  0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56,
  58, 60, 62, 64, 66, 68,
}

-- The kinds of each group. Pairs come first, then triplets from the highest down, then the rest.
local GROUP_TILES = { [0] =
  0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16,
  16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21, 22, 22, 23, 23, 24, 24, 25, 25, 26, 26, 27, 27, 28, 28, 29, 29, 30,
  30, 31, 31, 32, 32, 33, 33,
}

-- Reads a whole hand: the next state, by state and by copies. No input leaves state 0.
local DEAL_TRANSITIONS = { [0] =
  0, 0, 0, 0, 0,  1, 0, 2, 0, 0,  2, 0, 0, 0, 0,
}

-- By state: a bit for each form that wins there.
local DEAL_FORMS = { [0] =
  0, 0, 1,
}

-- By kind: 1 if a run must end after it. The count then reads a 0.
local DEAL_GAPS = { [0] =
  0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0,
}
-- stylua: ignore end
-- end tables

local floor, max, min = math.floor, math.max, math.min

local KINDS, RANKS, SHARES = 34, 9, 16
-- More tiles than any hand lacks.
local FAR = 64
local SUITS = { m = 1, p = 2, s = 3 }

-- The suits count from 1, and the honours are 4.
local function suit_of(kind)
  return floor(kind / RANKS) + 1
end

-- One of several lists that stand end to end, from 1.
local function slice(starts, all, index)
  local list = {}
  for at = starts[index], starts[index + 1] - 1 do
    list[#list + 1] = all[at]
  end
  return list
end

-- ---- Checking input ----

local function check(is_right, fault)
  if not is_right then
    error("house: " .. fault, 0)
  end
end

-- Gives it as an integer, where Lua tells those apart.
local function check_number(value, least, most, what)
  if type(value) ~= "number" or value < least or value > most or value % 1 ~= 0 then
    check(false, ("%s must be a whole number from %d to %d"):format(what, least, most))
  end
  return floor(value)
end

local function check_counts(counts)
  local is_whole = type(counts) == "table" and counts[0] == nil and counts[KINDS + 1] == nil
  check(is_whole, "counts must be a list of 34 numbers, from index 1")
end

-- Whether it has no gap, and no other key than `named`.
local function is_list(list, named)
  if type(list) ~= "table" then
    return false
  end
  local entries = 0
  for key in pairs(list) do
    entries = entries + (key == named and 0 or 1)
  end
  return entries == #list
end

local function read_room(options)
  check(type(options) == "table", "a room must be a table")
  for key in pairs(options) do
    check(key == "wild" or key == "forms" or key == "void", "a room has only wild, forms and void")
  end
  local wild = options.wild == nil and USUAL_WILD or options.wild
  local names = options.forms == nil and FORM_NAMES or options.forms
  check(is_list(wild) and is_list(names) and #names > 0, "wild and forms must be lists, with one form or more")
  local room = { wild = {}, is_wild = {}, forms = {}, has_all_forms = true, void_suit = USUAL_VOID }
  for at = 1, #wild do
    local kind = check_number(wild[at], 1, KINDS, "a wild kind") - 1
    check(COPIES_IN_PLAY[kind] > 0, "a wild kind is not in play")
    if not room.is_wild[kind] then
      room.wild[#room.wild + 1], room.is_wild[kind] = kind, true
    end
  end
  local numbers = {}
  for place, name in ipairs(FORM_NAMES) do
    numbers[name] = place - 1
  end
  for at = 1, #names do
    check(numbers[names[at]], "these rules have no such form")
    room.forms[numbers[names[at]]] = true
  end
  for form = 0, #FORM_NAMES - 1 do
    room.has_all_forms = room.has_all_forms and room.forms[form]
  end
  if options.void ~= nil then
    room.void_suit = options.void == false and 0 or HAS_VOID and SUITS[options.void]
    check(room.void_suit, "these rules have no such void suit")
  end
  return room
end

local Hand = {}
Hand.__index = Hand

function Hand:read_meld(meld)
  check(is_list(meld, "concealed") and (#meld == 3 or #meld == 4), "a meld is a list of three kinds or four")
  check(meld.concealed == nil or type(meld.concealed) == "boolean", "concealed must be true or false")
  local kinds = {}
  for at = 1, #meld do
    local kind = check_number(meld[at], 1, KINDS, "a meld's kind") - 1
    check(self.outside_melds[kind] > 0, "more copies of a kind than are in play")
    kinds[at], self.outside_melds[kind] = kind, self.outside_melds[kind] - 1
    self.may_lack[suit_of(kind)] = false
  end
  table.sort(kinds)
  local first, class = kinds[1], MELD_CLASS_COUNT
  for shape = 0, MELD_SHAPE_COUNT - 1 do
    local is_alike = MELD_SHAPES[3 * shape] == kinds[2] - first and MELD_SHAPES[3 * shape + 1] == kinds[3] - first
    if is_alike and MELD_SHAPES[3 * shape + 2] == (meld.concealed and 1 or 0) then
      class = MELD_CLASSES[KINDS * shape + first]
    end
  end
  local is_whole = kinds[4] == first or (kinds[4] == nil and not meld.concealed)
  check(is_whole and class < MELD_CLASS_COUNT, "these rules take no such meld")
  self.row = NEXT_ROWS[MELD_CLASS_COUNT * self.row + class]
end

-- Only a good count has an entry here.
local GOOD_COUNTS = { [0] = 0, 1, 2, 3, 4 }

function Hand:read_counts()
  local counts, held, outside_melds, tiles = self.counts, self.held, self.outside_melds, 0
  for kind = 0, KINDS - 1 do
    local copies = GOOD_COUNTS[counts[kind + 1]]
    if not copies or copies > outside_melds[kind] then
      check_number(counts[kind + 1], 0, outside_melds[kind], "the count of kind " .. kind + 1)
    end
    held[kind], tiles = copies, tiles + copies
  end
  self.tiles = tiles
  for _, kind in ipairs(self.room.wild) do
    self.wildcards = self.wildcards + held[kind]
    self:change(kind, -held[kind])
  end
end

-- Checks all but the size.
local function new_hand(room, counts, melds)
  check_counts(counts)
  check(melds == nil or is_list(melds), "melds must be a list")
  local meld_count, suit = melds and #melds or 0, room.void_suit
  local is_free = HAS_VOID and suit == 0
  local hand = setmetatable({
    room = room,
    forms = room.forms,
    -- As they were given, wild tiles and all.
    counts = counts,
    -- Without its wild tiles. It has its full size at once, since a table is slow to grow.
    -- stylua: ignore
    held = { [0] = 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 },
    -- The copies of each kind that are not in its melds.
    outside_melds = COPIES_IN_PLAY,
    -- Whether its melds use up copies that a win could have.
    has_caps = meld_count > 0 and not HAS_FIFTH_COPY,
    -- The sum of `held`, its wildcards, and the concealed tiles of the wins that it aims for.
    tiles = 0,
    wildcards = 0,
    size = 0,
    -- What its melds have left to win with.
    row = FIRST_ROWS[suit],
    -- By suit. Under rules with no void suit, a win lacks suit 0, which is none.
    may_lack = { [0] = not HAS_VOID, is_free or suit == 1, is_free or suit == 2, is_free or suit == 3 },
    -- A win may add tiles only from this kind on.
    first_to_add = 0,
  }, Hand)
  if meld_count > 0 then
    hand.outside_melds = {}
    for kind = 0, KINDS - 1 do
      hand.outside_melds[kind] = COPIES_IN_PLAY[kind]
    end
  end
  for at = 1, meld_count do
    hand:read_meld(melds[at])
  end
  hand:read_counts()
  return hand, meld_count
end

local function read_hand(room, counts, wildcards, melds)
  local hand, meld_count = new_hand(room, counts, melds)
  if wildcards ~= nil then
    hand.wildcards = hand.wildcards + check_number(wildcards, 0, WIN_SIZE, "wildcards")
  end
  local tiles, may_lack = hand.tiles + hand.wildcards, hand.may_lack
  check(tiles + 3 * meld_count <= WIN_SIZE and WIN_SIZES[tiles] > 0, "no hand has this many tiles")
  hand.size = WIN_SIZES[tiles]
  local is_sure = tiles >= SURE_SIZE
    and room.has_all_forms
    and (may_lack[0] or may_lack[1] or may_lack[2] or may_lack[3])
  check(is_sure or hand:missing(hand.size) <= hand.size, "no win is left: no form takes these melds and any void suit")
  return hand
end

-- The copies that are neither the hand's nor seen.
function Hand:live(seen)
  if seen ~= nil then
    check_counts(seen)
  end
  local live = {}
  for kind = 0, KINDS - 1 do
    local outside = self.outside_melds[kind] - floor(self.counts[kind + 1])
    live[kind] = outside - (seen and check_number(seen[kind + 1], 0, outside, "the seen copies of a kind") or 0)
  end
  return live
end

-- Whether it has 3n + 2 tiles.
function Hand:is_full()
  return self.tiles + self.wildcards == self.size
end

-- The most concealed copies that a win can have.
function Hand:cap(kind)
  if kind < self.first_to_add then
    return self.held[kind]
  end
  return HAS_FIFTH_COPY and COPIES_IN_PLAY[kind] > 0 and self.size or self.outside_melds[kind]
end

function Hand:change(kind, copies)
  self.held[kind], self.tiles = self.held[kind] + copies, self.tiles + copies
end

-- begin walk
-- ---- The walk by groups ----
--
-- Each suit, and the honours, walks to a class, which stands for what that group lacks for each share of a win. A
-- look-up merges two classes into a half, and the halves divide the win in the cheapest way. It does not know that
-- melds use up copies, so its answer is a lower bound.

function Hand:is_open_goal(goal)
  return GOAL_SIZES[goal] == self.size and self.forms[GOAL_FORMS[goal]] and self.may_lack[GOAL_VOIDS[goal]]
end

function Hand:class_of(goal, group)
  local held, state = self.held, GOAL_STARTS[4 * goal + group]
  for kind = RANKS * group, RANKS * (group + 1) - 1 do
    state = TRANSITIONS[5 * state + held[kind]]
  end
  return state
end

local function join(goal, man, pin, sou, honours)
  local whole, bars, missing = GOAL_SHARES[goal], SHARES * GOAL_BARS[goal], FAR
  local first = SHARES * MERGES[MERGE_ROWS[man] + pin]
  local second = SHARES * MERGES[MERGE_ROWS[sou] + honours] + whole
  for share = 0, whole do
    missing = min(missing, HALVES[first + share] + HALVES[second - share] + BAR_ROWS[bars + share])
  end
  return missing
end

-- If a win must use every tile, the groups cannot lend each other any, and their needs bound what it lacks.
function Hand:most_needs(step, most)
  return self.tiles + step + most == self.size and most or 4 * 255
end

-- The tiles that the hand lacks for one goal, or any number above `most`.
function Hand:walk_goal(goal, most)
  local man, pin = self:class_of(goal, 0), self:class_of(goal, 1)
  if CLASS_NEEDS[man] + CLASS_NEEDS[pin] > self:most_needs(0, most) then
    return FAR
  end
  return join(goal, man, pin, self:class_of(goal, 2), self:class_of(goal, 3))
end

function Hand:walk(most)
  local missing = FAR
  for at = ROW_GOAL_STARTS[self.row], ROW_GOAL_STARTS[self.row + 1] - 1 do
    if self.tiles + missing > self.size and self:is_open_goal(ROW_GOALS[at]) then
      missing = min(missing, self:walk_goal(ROW_GOALS[at], most))
    end
  end
  return missing
end

-- Whether some win that lacks just `missing` tiles has a copy that the melds have used up. A win has some tiles
-- exactly if adding them brings the hand as many steps closer.
function Hand:is_at_risk(missing)
  for kind = 0, KINDS - 1 do
    local added = self.outside_melds[kind] - self.held[kind] + 1
    if self.outside_melds[kind] < COPIES_IN_PLAY[kind] and added <= missing then
      self:change(kind, added)
      local rest = self:walk(missing - added)
      self:change(kind, -added)
      if rest == missing - added then
        return true
      end
    end
  end
  return false
end

-- Those of `kinds` that the walk finds within `most` after a change of `step` copies. Only their group is walked again.
-- The table cannot read a fifth copy, so such a kind stays.
function Hand:walk_changes(kinds, step, most)
  local farthest, is_found, found = most + max(step, 0), {}, {}
  for _, goal in ipairs(slice(ROW_GOAL_STARTS, ROW_GOALS, self.row)) do
    if self:is_open_goal(goal) and self:walk_goal(goal, farthest) <= farthest then
      local classes = { self:class_of(goal, 0), self:class_of(goal, 1), self:class_of(goal, 2), self:class_of(goal, 3) }
      local spare_needs = self:most_needs(step, most)
      for _, class in ipairs(classes) do
        spare_needs = spare_needs - CLASS_NEEDS[class]
      end
      for _, kind in ipairs(kinds) do
        local suit = suit_of(kind)
        local unchanged, is_fifth = classes[suit], self.held[kind] + step > 4
        if not is_found[kind] and spare_needs + CLASS_NEEDS[unchanged] >= 0 then
          self:change(kind, step)
          classes[suit] = is_fifth and unchanged or self:class_of(goal, suit - 1)
          self:change(kind, -step)
          is_found[kind] = is_fifth or join(goal, classes[1], classes[2], classes[3], classes[4]) <= most
          classes[suit] = unchanged
        end
      end
    end
  end
  for _, kind in ipairs(kinds) do
    found[#found + 1] = is_found[kind] and kind or nil
  end
  return found
end
-- end walk

-- ---- The slow walk ----
--
-- A machine spells the wins of a target kind by kind, in every way at once. It knows that melds use up copies. A layer
-- has, for each state that some move has reached, the fewest tiles missing by the share that is still to be filled.

local function add_move(last, next_layer, move, shares, cost, most)
  local taken, bars = MOVE_SHARES[move], SHARES * MOVE_BARS[move]
  local from, to = last[MOVE_FROM[move]], next_layer[MOVE_TO[move]]
  for left = 0, shares - 1 - taken do
    local offer = (from[taken + left] or FAR) + cost + BAR_ROWS[bars + left]
    if offer <= most then
      to = to or {}
      to[left] = min(to[left] or FAR, offer)
    end
  end
  next_layer[MOVE_TO[move]] = to
end

-- The tiles that the hand lacks for a target without the suit `lacked`, or any number above `most`.
function Hand:spell(target, lacked, most)
  -- Each held tile that a win leaves out is one more that it lacks.
  local most_left_out, shares = most + self.tiles - self.size, TARGET_SHARES[target] + 1
  local last = { [0] = { [shares - 1] = 0 } }
  for kind = 0, KINDS - 1 do
    local held, fixed = self.held[kind], FIXED_COPIES[KINDS * TARGET_FIXED[target] + kind]
    local cap = suit_of(kind) == lacked and 0 or min(TARGET_COPIES[target], self:cap(kind), held + most)
    local next_layer, move = {}, FIRST_MOVES[KINDS * TARGET_MACHINES[target] + kind]
    while MOVE_COPIES[move] + fixed <= cap do
      local copies = MOVE_COPIES[move] + fixed
      if last[MOVE_FROM[move]] and copies + most_left_out >= held then
        add_move(last, next_layer, move, shares, max(0, copies - held), most)
      end
      move = move + 1
    end
    if next(next_layer) == nil then
      return FAR
    end
    last = next_layer
  end
  return last[0][0] or FAR
end

function Hand:targets()
  local targets = {}
  for _, target in ipairs(slice(ROW_TARGET_STARTS, ROW_TARGETS, self.row)) do
    targets[#targets + 1] = TARGET_SIZES[target] == self.size and self.forms[TARGET_FORMS[target]] and target or nil
  end
  return targets
end

-- The same for any of `targets`, and any suit that a win may lack.
function Hand:slow_walk(most, targets)
  local missing = FAR
  for _, target in ipairs(targets or self:targets()) do
    for lacked = 0, 3 do
      if self.may_lack[lacked] then
        missing = min(missing, self:spell(target, lacked, min(most, missing - 1)))
      end
    end
  end
  return missing
end

-- ---- The nearest wins ----

-- The tiles that the hand lacks, wildcards aside, or any number above `most`.
function Hand:missing(most)
  -- begin walk
  local missing = self:walk(most)
  if missing > most or not self.has_caps or not self:is_at_risk(missing) then
    return missing
  end
  -- end walk
  return self:slow_walk(most)
end

-- The kinds of which `step` more copies, 1 or -1, leave it lacking at most `most` tiles. No wild kind is one.
function Hand:kinds_within(step, most)
  local kinds, found = {}, {}
  for kind = 0, KINDS - 1 do
    local copies = self.held[kind] + step
    kinds[#kinds + 1] = copies >= 0 and copies <= self:cap(kind) and not self.room.is_wild[kind] and kind or nil
  end
  local is_sure = false
  -- begin walk
  kinds, is_sure = self:walk_changes(kinds, step, most), is_sure or not self.has_caps
  -- end walk
  for _, kind in ipairs(kinds) do
    self:change(kind, step)
    local missing = self.held[kind] > 4 and self:slow_walk(most) or is_sure and most or self:missing(most)
    self:change(kind, -step)
    found[#found + 1] = missing <= most and kind or nil
  end
  return found
end

function Hand:wins()
  return self:is_full() and self:missing(self.wildcards) == self.wildcards
end

-- None if it has won, or lacks more than `most`. A wild kind is useful while it has a copy outside the hand.
function Hand:useful(most)
  local missing = self:missing(most)
  if missing == self.wildcards or missing > most then
    return {}
  end
  local kinds = self:kinds_within(1, missing - 1)
  for _, kind in ipairs(self.room.wild) do
    kinds[#kinds + 1] = self.counts[kind + 1] < self.outside_melds[kind] and kind or nil
  end
  table.sort(kinds)
  return kinds
end

-- ---- The best discard ----

-- How easily the wall completes a group: each held tile is worth 16, and each missing one its live copies. A group that
-- lacks more than three tiles counts for nothing.
function Hand:ease(tiles, live)
  local ease, copy, missing = 16 ^ 3, 0, 0
  for at, kind in ipairs(tiles) do
    copy = tiles[at - 1] == kind and copy + 1 or 0
    local beyond_held = copy - self.counts[kind + 1]
    if beyond_held >= 0 then
      ease, missing = ease / 16 * max(0, live[kind] - beyond_held), missing + 1
    end
  end
  return missing > 3 and 0 or ease
end

-- For each kind, the ease of all the groups that it could be in.
function Hand:connections(live)
  local is_open, connections = {}, {}
  for _, target in ipairs(self:targets()) do
    for _, part in ipairs(slice(TARGET_SLOT_STARTS, SLOT_PARTS, target)) do
      for entry = PART_GROUP_STARTS[part], PART_GROUP_STARTS[part + 1] - 1 do
        is_open[PART_GROUPS[entry]] = true
      end
    end
  end
  for group in pairs(is_open) do
    local tiles = slice(GROUP_TILE_STARTS, GROUP_TILES, group)
    local ease = #tiles > 1 and self:ease(tiles, live) or 0
    for at, kind in ipairs(tiles) do
      connections[kind] = (connections[kind] or 0) + (tiles[at - 1] == kind and 0 or ease)
    end
  end
  return connections
end

-- Of those that leave it nearest: the most live useful tiles, then the void suit or the least connected.
function Hand:best_discard(live)
  local missing, connections = max(self:missing(self.size), self.wildcards + 1), self:connections(live)
  local best, best_live, best_connection = nil, -1, 0
  for _, kind in ipairs(self:kinds_within(-1, missing)) do
    local copies, connection = 0, suit_of(kind) == self.room.void_suit and -1 or connections[kind] or 0
    self:change(kind, -1)
    for _, useful in ipairs(self:useful(missing)) do
      copies = copies + live[useful]
    end
    self:change(kind, 1)
    if copies > best_live or (copies == best_live and connection < best_connection) then
      best, best_live, best_connection = kind, copies, connection
    end
  end
  return best
end

-- ---- Splits ----

-- The kinds as callers number them.
local function from_one(kinds)
  local list = {}
  for at, kind in ipairs(kinds) do
    list[at] = kind + 1
  end
  return list
end

-- Takes a group's tiles out of the hand, or with a step of -1 puts them back. It says whether they were all there.
function Hand:take(group, step)
  local were_there = true
  for at = GROUP_TILE_STARTS[group], GROUP_TILE_STARTS[group + 1] - 1 do
    were_there = were_there and self.held[GROUP_TILES[at]] > 0
    self:change(GROUP_TILES[at], -step)
  end
  return were_there
end

-- Fills the slots that have these `parts` in every way, each with an entry of PART_GROUPS. The lowest tile that is left
-- must begin a group, and the slots of one part are filled in order.
function Hand:fill(parts, entries, visit)
  if self.tiles == 0 then
    return visit(entries)
  end
  local kind = 0
  while self.held[kind] == 0 do
    kind = kind + 1
  end
  for slot, part in ipairs(parts) do
    local first = PART_GROUP_STARTS[part]
    if parts[slot - 1] == part then
      first = entries[slot - 1]
    end
    if first and not entries[slot] then
      for entry = first, PART_GROUP_STARTS[part + 1] - 1 do
        local group = PART_GROUPS[entry]
        if GROUP_TILES[GROUP_TILE_STARTS[group]] == kind then
          entries[slot] = entry
          if self:take(group, 1) then
            self:fill(parts, entries, visit)
          end
          self:take(group, -1)
        end
      end
      entries[slot] = nil
    end
  end
end

-- The lowest pairs come first, and runs before triplets. Two with the same groups are one.
local function is_before(a, b)
  for group = 0, GROUP_COUNT - 1 do
    if a.key[group] ~= b.key[group] then
      return (a.key[group] or 0) < (b.key[group] or 0)
    end
  end
  return false
end

local function add_division(found, places, entries)
  local division, at = { key = {}, groups = {} }, 1
  for slot, place in ipairs(places) do
    local group = PART_GROUPS[entries[slot]]
    local tiles = from_one(slice(GROUP_TILE_STARTS, GROUP_TILES, group))
    division.groups[place + 1] = tiles
    division.key[group] = (division.key[group] or 0) + (#tiles == 3 and tiles[1] == tiles[3] and 1 or -1)
  end
  while found[at] and is_before(found[at], division) do
    at = at + 1
  end
  if not found[at] or is_before(division, found[at]) then
    table.insert(found, at, division)
  end
end

-- In order, for a win whose wildcards have all become tiles.
function Hand:divisions(form)
  local found = {}
  for _, target in ipairs(self:targets()) do
    if TARGET_FORMS[target] == form and self:slow_walk(0, { target }) == 0 then
      self:fill(slice(TARGET_SLOT_STARTS, SLOT_PARTS, target), {}, function(entries)
        add_division(found, slice(TARGET_SLOT_STARTS, SLOT_PLACES, target), entries)
      end)
    end
  end
  return found
end

-- Turns the wildcards into tiles, after those `added`, in each way that wins, until `found` passes its limit.
function Hand:complete(added, found, limit)
  local left = self.wildcards - #added
  if left == 0 then
    for place, name in ipairs(FORM_NAMES) do
      for _, division in ipairs(self:divisions(place - 1)) do
        found[#found + 1] = { form = name, groups = division.groups, wildcards = from_one(added) }
      end
    end
    return
  end
  for kind = KINDS - 1, self.first_to_add, -1 do
    self.first_to_add, added[#added + 1] = kind, kind
    self:change(kind, 1)
    if #found <= limit and self:slow_walk(left - 1) == left - 1 then
      self:complete(added, found, limit)
    end
    self:change(kind, -1)
    added[#added] = nil
  end
end

-- begin count
-- ---- The outer loop ----

local CHOOSE = { [0] = { 1 }, { 1, 1 }, { 1, 2, 1 }, { 1, 3, 3, 1 }, { 1, 4, 6, 4, 1 } }

function Hand:is_won_at(state)
  for form in pairs(self.forms) do
    if floor(DEAL_FORMS[state] / 2 ^ form) % 2 == 1 then
      return true
    end
  end
  return false
end

-- The winning deals that draw only from `live`. A cell is `32 * state + tiles`.
function Hand:count(live)
  local last, wins = { [32 * DEAL_START] = 1 }, 0
  for kind = 0, KINDS - 1 do
    local next_layer = {}
    for cell, ways in pairs(last) do
      for place, factor in ipairs(CHOOSE[live[kind]]) do
        local copies = self.held[kind] + place - 1
        local state, tiles = DEAL_TRANSITIONS[5 * floor(cell / 32) + copies], cell % 32 + copies
        state = DEAL_GAPS[kind] == 1 and DEAL_TRANSITIONS[5 * state] or state
        if state ~= 0 and tiles <= WIN_SIZE then
          next_layer[32 * state + tiles] = (next_layer[32 * state + tiles] or 0) + ways * factor
        end
      end
    end
    last = next_layer
  end
  for cell, ways in pairs(last) do
    wins = wins + (cell % 32 == WIN_SIZE and self:is_won_at(floor(cell / 32)) and ways or 0)
  end
  return wins
end

-- Those that lack some suit from `first` on. A hand may lack several, so each counts only for the last that it lacks.
function Hand:count_lacking(live, first)
  local wins = 0
  for suit = first, 3 do
    local rest, may_lack = {}, self.may_lack[suit]
    for kind = 0, KINDS - 1 do
      rest[kind] = suit_of(kind) == suit and 0 or live[kind]
      may_lack = may_lack and (suit_of(kind) ~= suit or self.held[kind] == 0)
    end
    if may_lack then
      wins = wins + self:count(rest) - self:count_lacking(rest, suit + 1)
    end
  end
  return wins
end
-- end count

-- ---- The questions ----

-- All the questions, for one room: what changes from table to table, or from deal to deal. Its options are `wild`, a
-- list of kinds, `forms`, a list of names, and `void`, which is "m", "p", "s" or false. The rules give the rest.
local function new_room(options)
  local room, questions = read_room(options == nil and {} or options), {}

  -- Whether the hand wins, for some choice of its wildcards.
  function questions.is_win(counts, wildcards, melds)
    return read_hand(room, counts, wildcards, melds):wins()
  end

  -- The forms in which the hand wins, as a sum: 1 for FORM_NAMES[1], 2 for the second, 4 for the third, and so on.
  function questions.forms(counts, wildcards, melds)
    local hand, won = read_hand(room, counts, wildcards, melds), 0
    for form = #FORM_NAMES - 1, 0, -1 do
      hand.forms = { [form] = room.forms[form] }
      won = 2 * won + (hand:wins() and 1 or 0)
    end
    return won
  end

  -- The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready.
  function questions.shanten(counts, wildcards, melds)
    local hand = read_hand(room, counts, wildcards, melds)
    return hand:missing(hand.size) - hand.wildcards - 1
  end

  -- The kinds of which one more copy lowers the shanten.
  function questions.useful(counts, wildcards, melds)
    local hand = read_hand(room, counts, wildcards, melds)
    return from_one(hand:useful(hand.size))
  end

  -- At 3n + 1 tiles, the kinds that complete the hand. There are none if it is not ready.
  function questions.ready_tiles(counts, wildcards, melds)
    local hand = read_hand(room, counts, wildcards, melds)
    return hand:is_full() and {} or from_one(hand:useful(hand.wildcards + 1))
  end

  -- At 3n + 2 tiles, the kinds whose discard leaves a ready hand. A wild tile is never offered.
  function questions.ready_discards(counts, wildcards, melds)
    local hand = read_hand(room, counts, wildcards, melds)
    return hand:is_full() and from_one(hand:kinds_within(-1, hand.wildcards + 1)) or {}
  end

  -- At 3n + 2 tiles, the discard that leaves the lowest shanten and the most live useful tiles. `seen` has the tiles
  -- that are out of play, but for the hand's own melds. It gives nil if there is no tile to discard but a wild one.
  function questions.best_discard(counts, wildcards, melds, seen)
    local hand = read_hand(room, counts, wildcards, melds)
    local live = hand:live(seen)
    local kind = hand:is_full() and hand:best_discard(live)
    return kind and kind + 1 or nil
  end

  -- At most `limit` of the ways in which a win divides, 100 by default, and then whether there are more. Each has a
  -- `form`, its `groups` in the order of the form's parts, and the kinds that its `wildcards` stand for.
  function questions.splits(counts, wildcards, melds, limit)
    local hand, found = read_hand(room, counts, wildcards, melds), {}
    limit = limit == nil and 100 or check_number(limit, 0, 1000000000, "the limit")
    if hand:wins() then
      hand:complete({}, found, limit)
    end
    local has_more = #found > limit
    for at = #found, limit + 1, -1 do
      found[at] = nil
    end
    return found, has_more
  end
  -- begin count

  -- The ways to fill a hand that has the tiles `held` so that it wins, while the tiles `seen` are out of play. The room
  -- must have no wild kind.
  function questions.winning_deals(held, seen)
    check(#room.wild == 0, "deals cannot be counted with wild kinds")
    local hand = new_hand(room, held)
    check(hand.tiles <= WIN_SIZE, "no hand has this many tiles")
    return hand:count_lacking(hand:live(seen), 0)
  end
  -- end count

  return questions
end

-- The plain questions ask the room that the rules describe.
local M = new_room()
M.room, M.WIN_SIZE, M.FORM_NAMES = new_room, WIN_SIZE, FORM_NAMES
return M
