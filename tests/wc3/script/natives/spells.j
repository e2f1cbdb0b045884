//! terrain
//! row Units/AbilityData.slk Aany code=ANcl levels=1 Rng1=900 DataB1=3 DataC1=1 targs1=ground,item,tree,debris
//! row Units/AbilityData.slk Asee code=ANcl levels=1 DataC1=1
//! row Units/AbilityData.slk Anot code=ANcl levels=1
//! row Units/AbilityData.slk Awat code=AHwe levels=1 Dur1=30 DataA1=1 UnitID1=nbog
//! row Units/AbilityData.slk Acop code=AIil levels=1 Dur1=30 Rng1=500 targs1=ground
//! row Units/AbilityData.slk Afad code=Apiv levels=1
//! row Units/AbilityData.slk Aspy code=Atru levels=1 Rng1=900 DataA1=3
//! row Units/AbilityData.slk Ahol code=Acar levels=1 Rng1=300 DataA1=4 targs1=ground
//! row Units/AbilityData.slk Anet code=Amls levels=1 Dur1=30 Rng1=900 targs1=ground
//! row Units/AbilityData.slk Ahid code=AIde levels=1 DataA1=3
//! row Units/AbilityData.slk Acha code=Acha levels=1 UnitID1=hsli
//! row Units/AbilityMetaData.slk Hwe1 field=UnitID slk=AbilityData index=-1 type=unitCode repeat=4 useSpecific=AHwe,Acha

globals
  string heard = ""
  unit first = null
  unit second = null
  widget aimedAt = null
  ability used = null
  real aimX = 0
  real aimY = 0
endglobals

function Listen takes playerunitevent what, code action returns nothing
  local trigger listener = CreateTrigger()
  call TriggerRegisterPlayerUnitEvent(listener, Player(0), what, null)
  call TriggerAddAction(listener, action)
endfunction

function Hero takes integer id returns unit
  local unit hero = CreateUnit(Player(0), 'Htid', 0, 0, 0)
  call UnitAddAbility(hero, id)
  call SetUnitAcquireRange(hero, 1)
  call SetUnitState(hero, UNIT_STATE_MANA, 100)
  return hero
endfunction

function Foe takes nothing returns unit
  local unit foe = CreateUnit(Player(1), 'hpik', 400, 0, 0)
  call PauseUnit(foe, true)
  return foe
endfunction

function NoteSpell takes nothing returns nothing
  set heard = I2S(GetSpellAbilityId())
  set first = GetSpellAbilityUnit()
  set used = GetSpellAbility()
  set aimX = GetSpellTargetX()
  set aimY = GetSpellTargetY()
  set aimedAt = GetSpellTargetUnit()
  if GetSpellTargetItem() != null then
    set aimedAt = GetSpellTargetItem()
  elseif GetSpellTargetDestructable() != null then
    set aimedAt = GetSpellTargetDestructable()
  endif
endfunction

function NoteLocation takes nothing returns nothing
  set aimX = GetLocationX(GetSpellTargetLoc())
endfunction

function NoteSummon takes nothing returns nothing
  set first = GetSummoningUnit()
  set second = GetSummonedUnit()
endfunction

function NoteLoad takes nothing returns nothing
  set first = GetTransportUnit()
  set second = GetLoadedUnit()
endfunction

function CastAgain takes nothing returns nothing
  set aimX = aimX + 1
  call IssuePointOrder(first, "channel", 300 + aimX * 0.01, 0)
endfunction

function PauseCaster takes nothing returns nothing
  call PauseUnit(GetTriggerUnit(), true)
endfunction

function AssertAimedAt takes unit caster, widget target returns nothing
  call PlayerCastTarget(0, caster, 'Aany', target)
  call TriggerSleepAction(2)
  call Assert(aimedAt == target, "the target")
endfunction

function test_a_spell_names_its_caster_its_ability_and_its_point takes nothing returns nothing
  local unit caster = Hero('Aany')
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function NoteSpell)
  call PlayerCastPoint(0, caster, 'Aany', 300, 40)
  call TriggerSleepAction(1)
  call AssertString(heard, I2S('Aany'), "the id")
  call Assert(first == caster and used != null and used == BlzGetUnitAbility(caster, 'Aany'), "who, and with what")
  call Assert(aimX == 300 and aimY == 40 and aimedAt == null, "where")
endfunction

function test_a_spells_point_is_a_location_too takes nothing returns nothing
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function NoteLocation)
  call IssuePointOrder(Hero('Aany'), "channel", 300, 40)
  call TriggerSleepAction(1)
  call AssertReal(aimX, 300, "x")
endfunction

function test_a_spell_names_a_unit_an_item_or_a_destructable takes nothing returns nothing
  local unit caster = Hero('Aany')
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function NoteSpell)
  call AssertAimedAt(caster, Foe())
  call AssertAimedAt(caster, CreateItem('harp', 200, 100))
  call AssertAimedAt(caster, CreateDestructable('STwi', 300, 300, 0, 1, 0))
endfunction

function test_a_summon_names_its_summoner takes nothing returns nothing
  local unit caster = Hero('Awat')
  call Listen(EVENT_PLAYER_UNIT_SUMMON, function NoteSummon)
  call PlayerCast(0, caster, 'Awat')
  call TriggerSleepAction(1)
  call Assert(first == caster and GetUnitTypeId(second) == 'nbog', "who has called whom")
endfunction

function test_fails_a_cast_without_the_mana takes nothing returns nothing
  local unit caster = Hero('ACha')
  call SetUnitState(caster, UNIT_STATE_MANA, 59)
  call PlayerCastTarget(0, caster, 'ACha', Foe())
endfunction

function test_fails_a_cast_of_a_channel_that_is_not_visible takes nothing returns nothing
  call PlayerCast(0, Hero('Anot'), 'Anot')
endfunction

function test_fails_a_cast_of_a_hidden_ability takes nothing returns nothing
  local unit caster = Hero('Asee')
  call BlzUnitHideAbility(caster, 'Asee', true)
  call PlayerCast(0, caster, 'Asee')
endfunction

function test_a_button_is_back_once_it_is_shown_as_often_as_it_was_hidden takes nothing returns nothing
  local unit caster = Hero('Asee')
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function NoteSpell)
  call BlzUnitDisableAbility(caster, 'Asee', false, false)
  call BlzUnitHideAbility(caster, 'Asee', false)
  call BlzUnitHideAbility(caster, 'Asee', true)
  call PlayerCast(0, caster, 'Asee')
  call TriggerSleepAction(1)
  call Assert(first == caster, "cast")
endfunction

function test_a_disabled_ability_does_nothing takes nothing returns nothing
  local unit pikeman = CreateUnit(Player(0), 'hpik', 0, 0, 0)
  call UnitAddAbility(pikeman, 'Ahid')
  call BlzUnitDisableAbility(pikeman, 'Ahid', true, false)
  call AssertReal(BlzGetUnitArmor(pikeman), 2, "disabled")
  call BlzUnitDisableAbility(pikeman, 'Ahid', false, false)
  call AssertReal(BlzGetUnitArmor(pikeman), 2 + 3, "enabled")
endfunction

function test_only_a_permanent_ability_stays_through_a_morph takes nothing returns nothing
  local unit pikeman = CreateUnit(Player(0), 'hpik', 0, 0, 0)
  call UnitAddAbility(pikeman, 'Ahid')
  call UnitAddAbility(pikeman, 'Aspy')
  call Assert(UnitMakeAbilityPermanent(pikeman, true, 'Ahid'), "it has that")
  call UnitAddAbility(pikeman, 'Acha')
  call TriggerSleepAction(0.1)
  call AssertInteger(GetUnitTypeId(pikeman), 'hsli', "morphed")
  call Assert(GetUnitAbilityLevel(pikeman, 'Ahid') == 1 and GetUnitAbilityLevel(pikeman, 'Aspy') == 0, "what stays")
endfunction

function test_a_trigger_that_casts_for_ever_lets_time_pass takes nothing returns nothing
  set first = Hero('Aany')
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function CastAgain)
  call IssuePointOrder(first, "channel", 300 + aimX * 0.01, 0)
  call TriggerSleepAction(0.1)
  call Assert(aimX > 1000, "again and again")
endfunction

function test_a_channel_that_is_cut_at_its_effect_lets_go takes nothing returns nothing
  local unit foe = CreateUnit(Player(1), 'hpik', 800, 0, 0)
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function PauseCaster)
  call PlayerCastTarget(0, Hero('Anet'), 'Anet', foe)
  call IssuePointOrder(foe, "move", 800, 400)
  call TriggerSleepAction(5)
  call Assert(GetUnitY(foe) > 300, "it is not held")
endfunction

function test_an_item_can_be_given_abilities takes nothing returns nothing
  local unit hero = Hero('Asee')
  local item harpoon = UnitAddItemById(hero, 'harp')
  local real armor = BlzGetUnitArmor(hero)
  call Assert(BlzItemAddAbility(harpoon, 'Ahid'), "added")
  call AssertReal(BlzGetUnitArmor(hero), armor + 3, "its carrier has it")
  call AssertInteger(BlzGetAbilityId(BlzGetItemAbility(harpoon, 'Ahid')), 'Ahid', "by its id")
  call AssertInteger(BlzGetAbilityId(BlzGetItemAbilityByIndex(harpoon, 0)), 'AIha', "by its place")
  call Assert(BlzItemRemoveAbility(harpoon, 'Ahid'), "removed")
  call AssertReal(BlzGetUnitArmor(hero), armor, "and no longer")
endfunction

function WandOf takes unit hero, integer id returns item
  local item wand = UnitAddItemById(hero, 'brot')
  call BlzItemRemoveAbility(wand, 'AIbr')
  call BlzItemAddAbility(wand, id)
  return wand
endfunction

function test_an_item_is_used_at_a_point takes nothing returns nothing
  local unit hero = Hero('Asee')
  local item wand = WandOf(hero, 'Aany')
  call Listen(EVENT_PLAYER_UNIT_SPELL_EFFECT, function NoteSpell)
  call UnitUseItemPoint(hero, wand, 250, 0)
  call TriggerSleepAction(1)
  call Assert(aimX == 250 and GetItemCharges(wand) == 1, "there, for one of its two charges")
endfunction

function test_an_item_makes_an_illusion_of_its_target takes nothing returns nothing
  local unit hero = Hero('Asee')
  call Listen(EVENT_PLAYER_UNIT_SUMMON, function NoteSummon)
  call UnitUseItemTarget(hero, WandOf(hero, 'Acop'), Foe())
  call TriggerSleepAction(1)
  call Assert(GetUnitTypeId(second) == 'hpik' and IsUnitIllusion(second) and not IsUnitIllusion(hero), "a copy")
endfunction

function test_a_detector_shows_the_invisible takes nothing returns nothing
  local unit ghost = Foe()
  local unit watcher = Hero('Asee')
  call UnitAddAbility(ghost, 'Afad')
  call TriggerSleepAction(0.1)
  call Assert(IsUnitInvisible(ghost, Player(0)) and not IsUnitVisible(ghost, Player(0)), "unseen")
  call UnitAddAbility(watcher, 'Aspy')
  call Assert(IsUnitDetected(ghost, Player(0)) and IsUnitVisible(ghost, Player(0)), "detected")
endfunction

function test_a_unit_is_in_the_last_transport_that_it_has_boarded takes nothing returns nothing
  local unit boat = Hero('Ahol')
  local unit other = Hero('Ahol')
  local unit rider = CreateUnit(Player(0), 'hpik', 100, 0, 0)
  call Listen(EVENT_PLAYER_UNIT_LOADED, function NoteLoad)
  call IssueTargetOrder(rider, "smart", boat)
  call TriggerSleepAction(2)
  call Assert(first == boat and second == rider, "the event")
  call Assert(IsUnitLoaded(rider) and IsUnitInTransport(rider, boat), "aboard")
  call ShowUnit(rider, true)
  call IssueTargetOrder(rider, "smart", other)
  call TriggerSleepAction(2)
  call Assert(IsUnitInTransport(rider, other), "aboard the other")
  call RemoveUnit(rider)
  call TriggerSleepAction(1)
  call Assert(IssueTargetOrder(CreateUnit(Player(0), 'hpik', 100, 0, 0), "board", boat), "the first has forgotten it")
endfunction

function test_a_rally_point_can_be_a_tree takes nothing returns nothing
  local unit quay = CreateUnit(Player(0), 'hqua', 0, 0, 0)
  local destructable tree = CreateDestructable('STwi', 600, 600, 0, 1, 0)
  call IssueTargetOrder(quay, "setrally", tree)
  call Assert(tree != null and GetUnitRallyDestructable(quay) == tree, "the tree")
endfunction
