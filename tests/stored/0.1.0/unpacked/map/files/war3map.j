// The Siege of Saltmarsh: bog lurkers come over the river in waves, and Captain Maren holds the quay.
globals
  constant real WAVE_SECONDS = 25.0
  unit maren = null
  integer wave = 0
  integer slain = 0
endglobals

function Say takes string text returns nothing
  call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction

function Pay takes integer gold returns nothing
  call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) + gold)
endfunction

function SendWave takes nothing returns nothing
  local integer sent = 0
  local unit lurker
  set wave = wave + 1
  call Say("Wave " + I2S(wave) + " rises from the bog.")
  loop
    exitwhen sent == wave
    set lurker = CreateUnit(Player(1), 'nbog', GetRandomReal(500, 900), -900, 180)
    call IssuePointOrder(lurker, "attack", -576, -700)
    set sent = sent + 1
  endloop
endfunction

// This leaks a location each time, for `lode wc3 run` to find.
function MarkCaptain takes nothing returns nothing
  call DestroyEffect(AddSpecialEffectLoc("Banner.mdl", GetUnitLoc(maren)))
endfunction

function OnLurkerDeath takes nothing returns nothing
  set slain = slain + 1
  call Pay(30)
  call Say(GetUnitName(GetKillingUnit()) + " slays a " + GetUnitName(GetDyingUnit()) + ".")
endfunction

function OnLevel takes nothing returns nothing
  call Say(GetUnitName(GetLevelingUnit()) + " reaches level " + I2S(GetHeroLevel(GetLevelingUnit())) + ".")
endfunction

function OnAskForGold takes nothing returns nothing
  call Pay(100)
  call Say("The harbour master lends you 100 gold.")
endfunction

function config takes nothing returns nothing
  call SetPlayers(1)
  call DefineStartLocation(0, -832, -576)
  call SetPlayerController(Player(0), MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
  local trigger deaths = CreateTrigger()
  local trigger levels = CreateTrigger()
  local trigger loans = CreateTrigger()
  local unit wreck = CreateUnit(Player(15), 'nwre', -1024, -1280, 270)
  call CreateUnit(Player(0), 'hqua', -576, -896, 270)
  call IssueTargetOrder(CreateUnit(Player(0), 'hcar', -832, -1000, 270), "harvest", wreck)
  call CreateUnit(Player(0), 'hpik', -400, -640, 0)
  call CreateUnit(Player(0), 'hsli', -640, -600, 0)
  set maren = CreateUnit(Player(0), 'H000', -480, -700, 0)

  call TriggerRegisterPlayerUnitEvent(deaths, Player(1), EVENT_PLAYER_UNIT_DEATH, null)
  call TriggerAddAction(deaths, function OnLurkerDeath)
  call TriggerRegisterPlayerUnitEvent(levels, Player(0), EVENT_PLAYER_HERO_LEVEL, null)
  call TriggerAddAction(levels, function OnLevel)
  call TriggerRegisterPlayerChatEvent(loans, Player(0), "-gold", true)
  call TriggerAddAction(loans, function OnAskForGold)
  call TimerStart(CreateTimer(), WAVE_SECONDS, true, function SendWave)
  call TimerStart(CreateTimer(), 2.0, true, function MarkCaptain)
  call SendWave()
endfunction
