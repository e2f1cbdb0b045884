function Harpooner takes nothing returns unit
  local unit hero = CreateUnit(Player(0), 'Htid', 0, 0, 0)
  call UnitAddAbility(hero, 'ACha')
  call SetUnitState(hero, UNIT_STATE_MANA, 100)
  return hero
endfunction

function Harpoon takes nothing returns ability
  return BlzGetUnitAbility(Harpooner(), 'ACha')
endfunction

function test_a_types_cost_and_cooldown_count_levels_from_0 takes nothing returns nothing
  call AssertInteger(BlzGetAbilityManaCost('Awav', 1), 85, "mana")
  call AssertReal(BlzGetAbilityCooldown('ACha', 0), 10, "seconds")
endfunction

function test_a_units_cost_and_cooldown_are_its_own takes nothing returns nothing
  local unit hero = Harpooner()
  call BlzSetUnitAbilityManaCost(hero, 'ACha', 0, 25)
  call BlzSetUnitAbilityCooldown(hero, 'ACha', 0, 4)
  call AssertInteger(BlzGetUnitAbilityManaCost(hero, 'ACha', 0), 25, "mana")
  call AssertReal(BlzGetUnitAbilityCooldown(hero, 'ACha', 0), 4, "seconds")
  call AssertInteger(BlzGetUnitAbilityManaCost(Harpooner(), 'ACha', 0), 60, "another's")
endfunction

function test_a_cast_goes_by_the_fields_that_were_set takes nothing returns nothing
  local unit hero = Harpooner()
  local ability harpoon = BlzGetUnitAbility(hero, 'ACha')
  call BlzSetAbilityIntegerLevelField(harpoon, ConvertAbilityIntegerLevelField('amcs'), 0, 15)
  call BlzSetAbilityRealLevelField(harpoon, ConvertAbilityRealLevelField('acdn'), 0, 2.5)
  call AssertInteger(BlzGetAbilityIntegerLevelField(harpoon, ConvertAbilityIntegerLevelField('amcs'), 0), 15, "mana")
  call AssertReal(BlzGetAbilityRealLevelField(harpoon, ConvertAbilityRealLevelField('acdn'), 0), 2.5, "seconds")
  call IssueTargetOrder(hero, "thunderbolt", CreateUnit(Player(1), 'hpik', 400, 0, 0))
  call AssertReal(GetUnitState(hero, UNIT_STATE_MANA), 100 - 15, "paid")
  call AssertReal(BlzGetUnitAbilityCooldownRemaining(hero, 'ACha'), 2.5, "cooling down")
endfunction

function test_numbers_that_have_no_level takes nothing returns nothing
  local ability harpoon = Harpoon()
  call AssertInteger(BlzGetAbilityIntegerField(harpoon, ConvertAbilityIntegerField('amsp')), 900, "the table's")
  call BlzSetAbilityIntegerField(harpoon, ConvertAbilityIntegerField('amsp'), 1200)
  call AssertReal(BlzGetAbilityRealField(harpoon, ConvertAbilityRealField('amsp')), 1200, "as a real")
  call BlzSetAbilityRealField(harpoon, ConvertAbilityRealField('amsp'), 700)
  call AssertInteger(BlzGetAbilityIntegerField(harpoon, ConvertAbilityIntegerField('amsp')), 700, "as an integer")
endfunction

function test_flags takes nothing returns nothing
  local ability harpoon = Harpoon()
  call Assert(BlzSetAbilityBooleanField(harpoon, ConvertAbilityBooleanField('aite'), true), "it has that field")
  call Assert(BlzGetAbilityBooleanField(harpoon, ConvertAbilityBooleanField('aite')), "with no level")
  call BlzSetAbilityBooleanLevelField(harpoon, ConvertAbilityBooleanLevelField('aare'), 0, true)
  call Assert(BlzGetAbilityBooleanLevelField(harpoon, ConvertAbilityBooleanLevelField('aare'), 0), "with a level")
  call Assert(not BlzSetAbilityBooleanField(harpoon, ConvertAbilityBooleanField('Wav1'), true), "another code's")
endfunction

function test_texts takes nothing returns nothing
  local ability harpoon = Harpoon()
  call BlzSetAbilityStringField(harpoon, ConvertAbilityStringField('anam'), "Gaff")
  call BlzSetAbilityStringLevelField(harpoon, ConvertAbilityStringLevelField('atp1'), 0, "Throw it")
  call AssertString(BlzGetAbilityStringField(harpoon, ConvertAbilityStringField('anam')), "Gaff", "its name")
  call AssertString(BlzGetAbilityStringLevelField(harpoon, ConvertAbilityStringLevelField('atp1'), 0), "Throw it", "tip")
  call AssertString(BlzGetAbilityStringField(Harpoon(), ConvertAbilityStringField('anam')), "Hurled Harpoon", "another's")
endfunction
