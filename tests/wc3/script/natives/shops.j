//! row Units/AbilityData.slk Ashp code=Aneu levels=1 DataA1=500
//! row Units/AbilityData.slk Aits code=Asid levels=1
//! row Units/AbilityData.slk Aunt code=Asud levels=1
//! row Units/AbilityData.slk Ashk code=AEbl levels=1 Rng1=900 DataA1=900

globals
  unit shop = null
  unit hero = null
  unit seller = null
  unit buyer = null
  widget sold = null
endglobals

function NoteSale takes nothing returns nothing
  set seller = GetSellingUnit()
  set buyer = GetBuyingUnit()
  set sold = GetSoldItem()
  if sold == null then
    set sold = GetSoldUnit()
  endif
endfunction

function OpenShop takes nothing returns nothing
  local trigger listener = CreateTrigger()
  set shop = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nwre', 300, 0, 0)
  set hero = CreateUnit(Player(0), 'Htid', 0, 0, 0)
  call CreateUnit(Player(0), 'hqua', 0, 2000, 0)
  call UnitAddAbility(shop, 'Ashp')
  call UnitAddAbility(shop, 'Aits')
  call UnitAddAbility(shop, 'Aunt')
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1000)
  call TriggerRegisterUnitEvent(listener, shop, EVENT_UNIT_SELL)
  call TriggerRegisterUnitEvent(listener, shop, EVENT_UNIT_SELL_ITEM)
  call TriggerAddAction(listener, function NoteSale)
endfunction

function Buys takes integer id returns boolean
  return IssueNeutralImmediateOrderById(Player(0), shop, id)
endfunction

function test_an_item_is_sold_while_its_stock_lasts takes nothing returns nothing
  call OpenShop()
  call AddItemToStock(shop, 'harp', 1, 1)
  call Assert(Buys('harp'), "the first")
  call Assert(seller == shop and buyer == hero and sold != null and sold == UnitItemInSlot(hero, 0), "the event")
  call AssertInteger(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 1000 - 325, "its price")
  call RemoveItemFromStock(shop, 'harp')
  call Assert(not Buys('harp'), "once it is removed")
endfunction

function test_a_unit_is_hired_by_its_id_or_its_name takes nothing returns nothing
  call OpenShop()
  call AddUnitToStock(shop, 'hpik', 3, 3)
  call Assert(IssueNeutralImmediateOrder(Player(0), shop, UnitId2String('hpik')), "by its name")
  call Assert(sold != null and GetWidgetLife(sold) > 0, "the event")
  call RemoveUnitFromStock(shop, 'hpik')
  call Assert(not Buys('hpik'), "once it is removed")
endfunction

function test_all_shops_are_stocked_at_once takes nothing returns nothing
  call OpenShop()
  call AddItemToAllStock('brot', 3, 3)
  call AddUnitToAllStock('hcar', 3, 3)
  call Assert(Buys('brot') and Buys('hcar'), "stocked")
  call RemoveItemFromAllStock('brot')
  call RemoveUnitFromAllStock('hcar')
  call Assert(not Buys('brot') and not Buys('hcar'), "removed")
endfunction

function AssertThatNothingFits takes nothing returns nothing
  call AddItemToStock(shop, 'brot', 1, 1)
  call AddUnitToStock(shop, 'hcar', 1, 1)
  call Assert(not Buys('brot') and not Buys('hcar'), "no slot")
endfunction

function test_a_shop_takes_no_more_than_its_slots takes nothing returns nothing
  call OpenShop()
  call SetItemTypeSlots(shop, 0)
  call SetUnitTypeSlots(shop, 0)
  call AssertThatNothingFits()
endfunction

function test_nor_more_than_the_slots_of_all_shops takes nothing returns nothing
  call OpenShop()
  call SetAllItemTypeSlots(0)
  call SetAllUnitTypeSlots(0)
  call AssertThatNothingFits()
endfunction

function test_a_player_chooses_whom_a_shop_serves takes nothing returns nothing
  local unit farther
  call OpenShop()
  set farther = CreateUnit(Player(0), 'Htid', -150, 0, 0)
  call AddItemToStock(shop, 'brot', 3, 3)
  call IssueNeutralTargetOrder(Player(0), shop, "smart", farther)
  call Assert(Buys('brot') and buyer == farther, "by name")
  call IssueNeutralTargetOrderById(Player(0), shop, OrderId("smart"), hero)
  call Assert(Buys('brot') and buyer == hero, "by number")
endfunction

function test_its_owner_can_order_a_unit_to_a_point_as_a_shop takes nothing returns nothing
  call OpenShop()
  call UnitAddAbility(hero, 'Ashk')
  call IssueNeutralPointOrder(Player(0), hero, "blink", 0, -500)
  call TriggerSleepAction(1)
  call AssertReal(GetUnitY(hero), -500, "by name")
  call IssueNeutralPointOrderById(Player(0), hero, OrderId("blink"), 0, -1000)
  call TriggerSleepAction(1)
  call AssertReal(GetUnitY(hero), -1000, "by number")
endfunction
