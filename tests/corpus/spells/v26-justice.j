// Each race builds a base at the first start, trains, researches, shops and fights.
// Every price, time and amount of damage is from the tables of version 1.27.1.

globals
  // A time may be off by one step of the world.
  constant real TICK = 0.03

  unit miner = null
  integer workerType
  unit champion
  group army
  unit foe

  // What the latest events told.
  real startedAt = -1
  real finishedAt = -1
  unit product
  item ware = null
  real firstHit = 0

  integer goldBefore
  integer lumberBefore
endglobals

function Stock takes playerstate which returns integer
  return GetPlayerState(Player(0), which)
endfunction

function NotePurse takes nothing returns nothing
  set goldBefore = Stock(PLAYER_STATE_RESOURCE_GOLD)
  set lumberBefore = Stock(PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function AssertPaid takes integer id, integer gold, integer lumber returns nothing
  call AssertInteger(goldBefore - Stock(PLAYER_STATE_RESOURCE_GOLD), gold, "gold for " + GetObjectName(id))
  call AssertInteger(lumberBefore - Stock(PLAYER_STATE_RESOURCE_LUMBER), lumber, "lumber for " + GetObjectName(id))
endfunction

// Returns a living unit of the first player, other than the miner.
function FindOwn takes integer id returns unit
  local group own = CreateGroup()
  local unit next
  call GroupEnumUnitsOfPlayer(own, Player(0), null)
  loop
    set next = FirstOfGroup(own)
    exitwhen next == null or (GetUnitTypeId(next) == id and next != miner and IsUnitAliveBJ(next))
    call GroupRemoveUnit(own, next)
  endloop
  call DestroyGroup(own)
  return next
endfunction

function NoteStart takes nothing returns nothing
  set startedAt = GameSeconds()
endfunction

function NoteFinish takes nothing returns nothing
  set finishedAt = GameSeconds()
  if GetTriggerEventId() == EVENT_PLAYER_UNIT_CONSTRUCT_FINISH then
    set product = GetConstructedStructure()
  elseif GetTriggerEventId() == EVENT_PLAYER_UNIT_TRAIN_FINISH then
    set product = GetTrainedUnit()
  endif
endfunction

function NoteSale takes nothing returns nothing
  set ware = GetSoldItem()
endfunction

function NoteHit takes nothing returns nothing
  if firstHit == 0 and GetEventDamageSource() == champion then
    set firstHit = GetEventDamage()
  endif
endfunction

function Listen takes playerunitevent which, code action returns nothing
  local trigger listener = CreateTrigger()
  call TriggerRegisterPlayerUnitEvent(listener, Player(0), which, null)
  call TriggerAddAction(listener, action)
endfunction

function HasFinished takes nothing returns boolean
  return finishedAt >= 0
endfunction

function BeginJob takes nothing returns nothing
  set startedAt = -1
  set finishedAt = -1
  set product = null
  call NotePurse()
endfunction

// The time runs from the start event to the finish event, so a worker's walk is not part of it.
function AwaitJob takes integer id, real seconds returns nothing
  local real took
  call WaitUntil(function HasFinished, seconds + 20, GetObjectName(id))
  call Assert(startedAt >= 0, "the start event of " + GetObjectName(id))
  set took = finishedAt - startedAt
  call Assert(RAbsBJ(took - seconds) <= TICK, GetObjectName(id) + " took " + R2S(took) + " s, not " + R2S(seconds))
endfunction

function RemovePicked takes nothing returns nothing
  call RemoveUnit(GetEnumUnit())
endfunction

// The map makes the first player human. This clears the start for any race's opening units.
function ClearStart takes nothing returns location
  call TriggerSleepAction(1)
  call ForGroup(GetUnitsOfPlayerAll(Player(0)), function RemovePicked)
  set army = CreateGroup()
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_START, function NoteStart)
  call Listen(EVENT_PLAYER_UNIT_TRAIN_START, function NoteStart)
  call Listen(EVENT_PLAYER_UNIT_RESEARCH_START, function NoteStart)
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function NoteFinish)
  call Listen(EVENT_PLAYER_UNIT_TRAIN_FINISH, function NoteFinish)
  call Listen(EVENT_PLAYER_UNIT_RESEARCH_FINISH, function NoteFinish)
  call Listen(EVENT_PLAYER_UNIT_SELL_ITEM, function NoteSale)
  return GetPlayerStartLocationLoc(Player(0))
endfunction

function GoldCameIn takes nothing returns boolean
  return Stock(PLAYER_STATE_RESOURCE_GOLD) > goldBefore
endfunction

// One worker brings in a load, which is 10 gold for every race. Then the player is given enough for the rest.
function Gather takes integer worker, unit mine returns nothing
  set workerType = worker
  set miner = FindOwn(worker)
  call Assert(mine != null, "a mine")
  call NotePurse()
  call Assert(IssueTargetOrder(miner, "smart", mine), "the order to gather")
  call WaitUntil(function GoldCameIn, 20, "the first gold")
  call AssertInteger(Stock(PLAYER_STATE_RESOURCE_GOLD) - goldBefore, 10, "the first load")
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 3000)
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
endfunction

function Build takes integer id, real x, real y, integer gold, integer lumber, real seconds, integer food returns unit
  local integer cap = Stock(PLAYER_STATE_RESOURCE_FOOD_CAP)
  call BeginJob()
  call Assert(IssueBuildOrderById(FindOwn(workerType), id, x, y), "the order to build " + GetObjectName(id))
  call AssertPaid(id, gold, lumber)
  call AwaitJob(id, seconds)
  call AssertInteger(GetUnitTypeId(product), id, "what was built")
  call AssertInteger(Stock(PLAYER_STATE_RESOURCE_FOOD_CAP) - cap, food, "food from " + GetObjectName(id))
  return product
endfunction

function Train takes unit building, integer id, integer gold, integer lumber, real seconds, integer food returns unit
  local integer used = Stock(PLAYER_STATE_RESOURCE_FOOD_USED)
  call BeginJob()
  call Assert(IssueImmediateOrderById(building, id), "the order to train " + GetObjectName(id))
  call AssertPaid(id, gold, lumber)
  call AwaitJob(id, seconds)
  call AssertInteger(GetUnitTypeId(product), id, "what was trained")
  call AssertInteger(Stock(PLAYER_STATE_RESOURCE_FOOD_USED) - used, food, "food for " + GetObjectName(id))
  call GroupAddUnit(army, product)
  return product
endfunction

// The first hero costs the token instead of 425 gold and 100 lumber. Each takes 55 seconds and 5 food.
function TrainHero takes unit altar, integer id returns nothing
  call AssertInteger(Stock(PLAYER_STATE_RESOURCE_HERO_TOKENS), 1, "tokens before the hero")
  set champion = Train(altar, id, 0, 0, 55, 5)
  call AssertInteger(Stock(PLAYER_STATE_RESOURCE_HERO_TOKENS), 0, "tokens after the hero")
endfunction

function TrainThree takes unit barracks, integer id, integer gold, integer lumber, real seconds, integer food returns nothing
  call Train(barracks, id, gold, lumber, seconds, food)
  call Train(barracks, id, gold, lumber, seconds, food)
  call Train(barracks, id, gold, lumber, seconds, food)
endfunction

function Research takes unit building, integer id, integer gold, integer lumber, real seconds returns nothing
  call BeginJob()
  call Assert(IssueImmediateOrderById(building, id), "the order to research " + GetObjectName(id))
  call AssertPaid(id, gold, lumber)
  call AssertInteger(GetPlayerTechCount(Player(0), id, true), 0, "the level during research")
  call AwaitJob(id, seconds)
  call AssertInteger(GetPlayerTechCount(Player(0), id, true), 1, "the level after research")
endfunction

function HeroIsIdle takes nothing returns boolean
  return GetUnitCurrentOrder(champion) == 0
endfunction

// The hero walks to the shop and buys.
function Buy takes unit shop, integer id, integer gold returns nothing
  call IssuePointOrder(champion, "move", GetUnitX(shop), GetUnitY(shop))
  call WaitUntil(function HeroIsIdle, 20, "the walk to the shop")
  call NotePurse()
  call Assert(IssueNeutralImmediateOrderById(Player(0), shop, id), "the order to buy " + GetObjectName(id))
  call AssertPaid(id, gold, 0)
  call AssertInteger(GetItemTypeId(ware), id, "what was sold")
  call Assert(UnitHasItem(champion, ware), "the hero carries it")
endfunction

function FoeWasHit takes nothing returns boolean
  return firstHit > 0
endfunction

function FoeIsDead takes nothing returns boolean
  return IsUnitDeadBJ(foe)
endfunction

// An enemy grunt, who takes spell damage in full, appears by the hero. The hero casts at him and the army kills him.
function Fight takes integer skill, string order, integer mana, real damage returns nothing
  local trigger hits = CreateTrigger()
  local real manaBefore = GetUnitState(champion, UNIT_STATE_MANA)
  local real spent
  call SelectHeroSkill(champion, skill)
  call AssertInteger(GetUnitAbilityLevel(champion, skill), 1, "the skill's rank")
  set foe = CreateUnit(Player(1), 'ogru', GetUnitX(champion), GetUnitY(champion) + 200, 270)
  call TriggerRegisterUnitEvent(hits, foe, EVENT_UNIT_DAMAGED)
  call TriggerAddAction(hits, function NoteHit)
  call Assert(IssueTargetOrder(champion, order, foe), "the order to cast")
  call WaitUntil(function FoeWasHit, 5, "the spell's hit")
  call AssertReal(firstHit, damage, "the spell's damage")
  // A little mana comes back while the missile flies.
  set spent = manaBefore - GetUnitState(champion, UNIT_STATE_MANA)
  call Assert(spent > mana - 1 and spent < mana + 0.01, "the spell cost " + R2S(spent) + " mana, not " + I2S(mana))
  call GroupTargetOrder(army, "attack", foe)
  call WaitUntil(function FoeIsDead, 40, "the grunt's death")
  call Assert(IsUnitAliveBJ(champion), "the hero survives")
  call Assert(GetHeroXP(champion) > 0, "the hero gains experience")
endfunction

// After a building's place come its gold, lumber, seconds and food. Units and upgrades follow the same order.

function test_humans_build_train_shop_and_fight takes nothing returns nothing
  local location start = ClearStart()
  local unit altar
  local unit barracks
  local unit shop
  local unit smith
  call MeleeStartingUnitsHuman(Player(0), start, true, false, false)
  call Gather('hpea', MeleeFindNearestMine(start, 1000))
  set altar = Build('halt', -6400, -8256, 180, 50, 60, 0)
  set barracks = Build('hbar', -5888, -8128, 160, 60, 60, 0)
  call Build('hhou', -5440, -8704, 80, 20, 35, 6)
  set shop = Build('hvlt', -5376, -8256, 130, 30, 60, 0)
  set smith = Build('hbla', -6528, -8704, 140, 60, 70, 0)
  call TrainHero(altar, 'Hmkg')
  call TrainThree(barracks, 'hfoo', 135, 0, 20, 2)
  call Research(smith, 'Rhme', 100, 50, 60)
  call Buy(shop, 'sreg', 100)
  call Fight('AHtb', "thunderbolt", 75, 100)
endfunction

function test_orcs_build_train_shop_and_fight takes nothing returns nothing
  local location start = ClearStart()
  local unit altar
  local unit barracks
  local unit shop
  local unit mill
  call MeleeStartingUnitsOrc(Player(0), start, true, false, false)
  call Gather('opeo', MeleeFindNearestMine(start, 1000))
  set altar = Build('oalt', -6400, -8256, 180, 50, 60, 0)
  set barracks = Build('obar', -5888, -8128, 180, 50, 60, 0)
  call Build('otrb', -5440, -8704, 160, 40, 50, 10)
  set shop = Build('ovln', -5376, -8256, 130, 30, 60, 0)
  set mill = Build('ofor', -6528, -8704, 205, 0, 70, 0)
  call TrainHero(altar, 'Ofar')
  call TrainThree(barracks, 'ogru', 200, 0, 30, 3)
  call Research(mill, 'Rome', 100, 75, 60)
  call Buy(shop, 'hslv', 100)
  call Fight('AOcl', "chainlightning", 120, 85)
endfunction

function test_undead_build_train_shop_and_fight takes nothing returns nothing
  local location start = ClearStart()
  local unit altar
  local unit crypt
  local unit shop
  local unit graveyard
  call MeleeStartingUnitsUndead(Player(0), start, true, false, false)
  call Gather('uaco', FindOwn('ugol'))
  set altar = Build('uaod', -6400, -8256, 180, 50, 60, 0)
  set crypt = Build('usep', -5888, -8128, 200, 50, 60, 0)
  call Build('uzig', -5440, -8704, 150, 50, 50, 10)
  set shop = Build('utom', -5376, -8256, 130, 30, 60, 0)
  set graveyard = Build('ugrv', -6528, -8704, 215, 0, 80, 0)
  call TrainHero(altar, 'Udea')
  call TrainThree(crypt, 'ugho', 120, 0, 18, 2)
  call Research(graveyard, 'Rume', 125, 50, 60)
  call Buy(shop, 'rnec', 150)
  // Death Coil hurts the living by half of the 200 that it heals.
  call Fight('AUdc', "deathcoil", 75, 100)
endfunction

function test_night_elves_build_train_shop_and_fight takes nothing returns nothing
  local location start = ClearStart()
  local unit altar
  local unit ancient
  local unit shop
  local unit huntersHall
  call MeleeStartingUnitsNightElf(Player(0), start, true, false, false)
  // The tree needs a moment to entangle the mine.
  call TriggerSleepAction(1)
  call Gather('ewsp', FindOwn('egol'))
  set altar = Build('eate', -6400, -8256, 180, 50, 60, 0)
  set ancient = Build('eaom', -5888, -8128, 150, 60, 60, 0)
  call Build('emow', -5440, -8704, 180, 40, 50, 10)
  set shop = Build('eden', -5376, -8256, 90, 30, 60, 0)
  set huntersHall = Build('edob', -6528, -8704, 210, 100, 60, 0)
  call TrainHero(altar, 'Ewar')
  call TrainThree(ancient, 'earc', 130, 10, 20, 2)
  call Research(huntersHall, 'Resm', 125, 75, 60)
  call Buy(shop, 'moon', 50)
  call Fight('AEsh', "shadowstrike", 75, 75)
endfunction
