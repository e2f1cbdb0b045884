//! row Units/UnitMetaData.slk uupt field=Upgrade slk=Profile index=-1 type=unitList useBuilding=1
//! row Units/UnitMetaData.slk urev field=Revive slk=Profile type=bool useBuilding=1
//! text Units/HumanUnitFunc.txt [hqua]|Upgrade=nwre|Revive=1|[hsli]|Builds=hqua
//! row Units/UnitData.slk hsli race=orc
//! row Units/UnitBalance.slk nwre bldtm=40

globals
  unit subject = null
  unit other = null
  integer what = 0
  real when = -1
endglobals

function Listen takes playerunitevent step, code action returns nothing
  local trigger listener = CreateTrigger()
  call TriggerRegisterPlayerUnitEvent(listener, Player(0), step, null)
  call TriggerAddAction(listener, action)
endfunction

function Gold takes nothing returns integer
  return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Funded takes integer id returns unit
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
  return CreateUnit(Player(0), id, 0, 0, 0)
endfunction

function NoteTrained takes nothing returns nothing
  set other = GetTrainedUnit()
  set what = GetTrainedUnitType()
  set when = GameSeconds()
endfunction

function NoteResearch takes nothing returns nothing
  set subject = GetResearchingUnit()
  set what = GetResearched()
endfunction

function NoteSite takes nothing returns nothing
  set subject = GetConstructingStructure()
endfunction

function NoteCancelled takes nothing returns nothing
  set other = GetCancelledStructure()
endfunction

function NoteBuilt takes nothing returns nothing
  set other = GetConstructedStructure()
endfunction

function NoteRevivable takes nothing returns nothing
  set subject = GetRevivableUnit()
endfunction

function NoteRevived takes nothing returns nothing
  set other = GetRevivingUnit()
endfunction

function test_training_takes_its_price_and_its_time takes nothing returns nothing
  call Listen(EVENT_PLAYER_UNIT_TRAIN_FINISH, function NoteTrained)
  call IssueImmediateOrderById(Funded('hqua'), 'hpik')
  call AssertInteger(Gold(), 1000 - 140, "paid")
  call TriggerSleepAction(30)
  call Assert(what == 'hpik' and GetUnitTypeId(other) == 'hpik', "a pikeman")
  call AssertReal(when, 21, "when")
endfunction

function test_research_names_its_building_and_its_upgrade takes nothing returns nothing
  local unit quay = Funded('hqua')
  call Listen(EVENT_PLAYER_UNIT_RESEARCH_START, function NoteResearch)
  call IssueImmediateOrderById(quay, 'Rbar')
  call Assert(subject == quay and what == 'Rbar' and Gold() == 1000 - 110, "started")
endfunction

function test_a_rally_point_is_a_point_or_a_unit takes nothing returns nothing
  local unit quay = Funded('hqua')
  local unit pikeman = CreateUnit(Player(0), 'hpik', 600, 0, 0)
  call IssuePointOrder(quay, "setrally", 500, 0)
  call AssertReal(GetLocationX(GetUnitRallyPoint(quay)), 500, "a point")
  call IssueTargetOrder(quay, "setrally", pikeman)
  call Assert(GetUnitRallyUnit(quay) == pikeman and GetUnitRallyDestructable(quay) == null, "a unit")
endfunction

function test_a_site_can_be_cancelled takes nothing returns nothing
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_START, function NoteSite)
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_CANCEL, function NoteCancelled)
  call Assert(IssueBuildOrderById(Funded('hcar'), 'hqua', 400, 0), "accepted")
  call TriggerSleepAction(5)
  call AssertInteger(GetUnitTypeId(subject), 'hqua', "started")
  call IssueImmediateOrderById(subject, 851976)
  call Assert(other == subject, "cancelled")
  call AssertInteger(Gold(), 1000 - 350 + 262, "three quarters back")
endfunction

function test_a_script_can_finish_a_site takes nothing returns nothing
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_START, function NoteSite)
  call Listen(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function NoteBuilt)
  call Assert(IssueBuildOrder(Funded('hcar'), UnitId2String('hqua'), 400, 0), "accepted")
  call TriggerSleepAction(5)
  call UnitSetConstructionProgress(subject, 100)
  call TriggerSleepAction(0.1)
  call Assert(other != null and other == subject, "finished")
endfunction

function test_a_queued_building_is_paid_for_when_its_turn_comes takes nothing returns nothing
  local unit carter = Funded('hcar')
  call IssuePointOrder(carter, "move", 300, 0)
  call BlzQueueBuildOrderById(carter, 'hqua', 700, 0)
  call AssertInteger(Gold(), 1000, "while it walks")
  call TriggerSleepAction(5)
  call AssertInteger(Gold(), 1000 - 350, "afterwards")
endfunction

function test_a_worker_who_builds_from_inside_keeps_its_queue takes nothing returns nothing
  local unit peon = Funded('hsli')
  call IssueBuildOrderById(peon, 'hqua', 400, 0)
  call BlzQueueBuildOrderById(peon, 'hqua', 400, 900)
  call TriggerSleepAction(170)
  call AssertInteger(GetPlayerStructureCount(Player(0), true), 2, "one after the other")
endfunction

function test_a_worker_that_changes_hands_leaves_its_deposit_to_the_payer takes nothing returns nothing
  local unit carter = Funded('hcar')
  call IssueBuildOrderById(carter, 'hqua', 900, 0)
  call SetUnitOwner(carter, Player(1), true)
  call Assert(not IssueBuildOrderById(carter, 'hqua', 900, 0), "the new owner has no gold")
  call AssertInteger(Gold(), 1000, "given back")
endfunction

function test_a_script_can_finish_an_upgrade takes nothing returns nothing
  local unit quay = Funded('hqua')
  call Assert(IssueImmediateOrderById(quay, 'nwre'), "accepted")
  call UnitSetUpgradeProgress(quay, 100)
  call TriggerSleepAction(0.1)
  call AssertInteger(GetUnitTypeId(quay), 'nwre', "upgraded")
endfunction

function test_an_altar_revives_a_hero takes nothing returns nothing
  local unit altar = Funded('hqua')
  local unit hero = CreateUnit(Player(0), 'Htid', 600, 0, 0)
  call Listen(EVENT_PLAYER_HERO_REVIVABLE, function NoteRevivable)
  call Listen(EVENT_PLAYER_HERO_REVIVE_FINISH, function NoteRevived)
  call KillUnit(hero)
  call TriggerSleepAction(10)
  call Assert(subject == hero and IssueTargetOrder(altar, "revive", hero), "ordered")
  call TriggerSleepAction(60)
  call Assert(other == hero and GetWidgetLife(hero) > 0 and Gold() < 1000, "back, at a price")
endfunction
