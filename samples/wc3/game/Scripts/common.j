// The sample game's natives: a small part of the real game's, under the same names and numbers.
type agent extends handle
type event extends agent
type player extends agent
type widget extends agent
type unit extends widget
type item extends widget
type destructable extends widget
type force extends agent
type group extends agent
type trigger extends agent
type triggercondition extends agent
type triggeraction extends handle
type timer extends agent
type location extends agent
type rect extends agent
type region extends agent
type boolexpr extends agent
type conditionfunc extends boolexpr
type filterfunc extends boolexpr
type hashtable extends agent
type effect extends agent
type eventid extends handle
type playerunitevent extends eventid
type unitevent extends eventid
type limitop extends eventid
type playerstate extends handle
type unitstate extends handle
type mapcontrol extends handle
type playerslotstate extends handle
type alliancetype extends handle
type attacktype extends handle
type damagetype extends handle
type weapontype extends handle
type unitintegerfield extends handle
type unitrealfield extends handle
type unitstringfield extends handle

constant native ConvertPlayerUnitEvent takes integer number returns playerunitevent
constant native ConvertUnitEvent takes integer number returns unitevent
constant native ConvertLimitOp takes integer number returns limitop
constant native ConvertPlayerState takes integer number returns playerstate
constant native ConvertUnitState takes integer number returns unitstate
constant native ConvertMapControl takes integer number returns mapcontrol
constant native ConvertPlayerSlotState takes integer number returns playerslotstate
constant native ConvertAllianceType takes integer number returns alliancetype
constant native ConvertAttackType takes integer number returns attacktype
constant native ConvertDamageType takes integer number returns damagetype
constant native ConvertUnitIntegerField takes integer number returns unitintegerfield
constant native ConvertUnitRealField takes integer number returns unitrealfield
constant native ConvertUnitStringField takes integer number returns unitstringfield

globals
  constant integer JASS_MAX_ARRAY_SIZE = 8192
  constant playerunitevent EVENT_PLAYER_UNIT_DEATH = ConvertPlayerUnitEvent(20)
  constant playerunitevent EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER = ConvertPlayerUnitEvent(39)
  constant playerunitevent EVENT_PLAYER_HERO_LEVEL = ConvertPlayerUnitEvent(41)
  constant playerunitevent EVENT_PLAYER_UNIT_PICKUP_ITEM = ConvertPlayerUnitEvent(49)
  constant playerunitevent EVENT_PLAYER_UNIT_SPELL_EFFECT = ConvertPlayerUnitEvent(274)
  constant unitevent EVENT_UNIT_DAMAGED = ConvertUnitEvent(52)
  constant unitevent EVENT_UNIT_DEATH = ConvertUnitEvent(53)
  constant unitevent EVENT_UNIT_HERO_LEVEL = ConvertUnitEvent(78)
  constant limitop LESS_THAN = ConvertLimitOp(0)
  constant limitop EQUAL = ConvertLimitOp(2)
  constant limitop GREATER_THAN = ConvertLimitOp(4)
  constant playerstate PLAYER_STATE_RESOURCE_GOLD = ConvertPlayerState(1)
  constant playerstate PLAYER_STATE_RESOURCE_LUMBER = ConvertPlayerState(2)
  constant unitstate UNIT_STATE_LIFE = ConvertUnitState(0)
  constant unitstate UNIT_STATE_MAX_LIFE = ConvertUnitState(1)
  constant mapcontrol MAP_CONTROL_USER = ConvertMapControl(0)
  constant playerslotstate PLAYER_SLOT_STATE_PLAYING = ConvertPlayerSlotState(1)
  constant alliancetype ALLIANCE_PASSIVE = ConvertAllianceType(0)
  constant attacktype ATTACK_TYPE_PIERCE = ConvertAttackType(2)
  constant damagetype DAMAGE_TYPE_NORMAL = ConvertDamageType(4)
  constant damagetype DAMAGE_TYPE_MAGIC = ConvertDamageType(14)
endglobals

// Numbers and text
native I2R takes integer n returns real
native R2I takes real n returns integer
native I2S takes integer n returns string
native R2S takes real n returns string
native S2I takes string text returns integer
native S2R takes string text returns real
native SubString takes string text, integer start, integer end returns string
native StringLength takes string text returns integer
native StringCase takes string text, boolean upper returns string
native StringHash takes string text returns integer
native SquareRoot takes real n returns real
native Sin takes real radians returns real
native Cos takes real radians returns real
native Atan2 takes real y, real x returns real
native Pow takes real base, real exponent returns real
native GetRandomInt takes integer low, integer high returns integer
native GetRandomReal takes real low, real high returns real
native SetRandomSeed takes integer seed returns nothing
native GetHandleId takes handle any returns integer
native DisplayTextToPlayer takes player reader, real x, real y, string text returns nothing

// Players
native SetPlayers takes integer count returns nothing
native DefineStartLocation takes integer number, real x, real y returns nothing
native Player takes integer number returns player
native GetLocalPlayer takes nothing returns player
native GetPlayerId takes player who returns integer
native SetPlayerController takes player who, mapcontrol controller returns nothing
native GetPlayerSlotState takes player who returns playerslotstate
native GetPlayerState takes player who, playerstate state returns integer
native SetPlayerState takes player who, playerstate state, integer amount returns nothing
native SetPlayerAlliance takes player giver, player taker, alliancetype what, boolean granted returns nothing
native IsPlayerAlly takes player who, player other returns boolean
native SetPlayerHandicapXP takes player who, real factor returns nothing
native SetPlayerTechResearched takes player who, integer upgrade, integer level returns nothing
native CreateForce takes nothing returns force
native ForceAddPlayer takes force side, player who returns nothing
native ForForce takes force side, code each returns nothing
native GetEnumPlayer takes nothing returns player

// Triggers and timers
native CreateTrigger takes nothing returns trigger
native DestroyTrigger takes trigger t returns nothing
native EnableTrigger takes trigger t returns nothing
native DisableTrigger takes trigger t returns nothing
native TriggerAddAction takes trigger t, code action returns triggeraction
native TriggerAddCondition takes trigger t, boolexpr test returns triggercondition
native TriggerEvaluate takes trigger t returns boolean
native TriggerExecute takes trigger t returns nothing
native TriggerSleepAction takes real seconds returns nothing
native ExecuteFunc takes string name returns nothing
native Condition takes code test returns conditionfunc
native Filter takes code test returns filterfunc
native And takes boolexpr first, boolexpr second returns boolexpr
native Not takes boolexpr test returns boolexpr
native TriggerRegisterTimerEvent takes trigger t, real seconds, boolean repeats returns event
native TriggerRegisterVariableEvent takes trigger t, string name, limitop op, real limit returns event
native TriggerRegisterPlayerChatEvent takes trigger t, player who, string text, boolean exact returns event
native TriggerRegisterPlayerStateEvent takes trigger t, player who, playerstate state, limitop op, real limit returns event
native TriggerRegisterPlayerUnitEvent takes trigger t, player owner, playerunitevent what, boolexpr test returns event
native TriggerRegisterUnitEvent takes trigger t, unit u, unitevent what returns event
native TriggerRegisterDeathEvent takes trigger t, widget w returns event
native TriggerRegisterEnterRegion takes trigger t, region area, boolexpr test returns event
native TriggerRegisterLeaveRegion takes trigger t, region area, boolexpr test returns event
native TriggerRegisterUnitInRange takes trigger t, unit u, real range, boolexpr test returns event
native GetTriggerUnit takes nothing returns unit
native GetTriggerPlayer takes nothing returns player
native GetTriggerEventId takes nothing returns eventid
native GetDyingUnit takes nothing returns unit
native GetKillingUnit takes nothing returns unit
native GetLevelingUnit takes nothing returns unit
native GetEventDamage takes nothing returns real
native GetEventPlayerChatString takes nothing returns string
native GetManipulatedItem takes nothing returns item
native GetIssuedOrderId takes nothing returns integer
native CreateTimer takes nothing returns timer
native DestroyTimer takes timer clock returns nothing
native TimerStart takes timer clock, real seconds, boolean repeats, code action returns nothing
native PauseTimer takes timer clock returns nothing
native ResumeTimer takes timer clock returns nothing
native TimerGetElapsed takes timer clock returns real
native TimerGetRemaining takes timer clock returns real
native GetExpiredTimer takes nothing returns timer

// Units, heroes, items and destructables
native CreateUnit takes player owner, integer id, real x, real y, real facing returns unit
native KillUnit takes unit u returns nothing
native RemoveUnit takes unit u returns nothing
native GetUnitName takes unit u returns string
native GetUnitTypeId takes unit u returns integer
native GetOwningPlayer takes unit u returns player
native SetUnitOwner takes unit u, player owner, boolean recolour returns nothing
native GetUnitX takes unit u returns real
native GetUnitY takes unit u returns real
native GetUnitLoc takes unit u returns location
native SetUnitPosition takes unit u, real x, real y returns nothing
native GetUnitState takes unit u, unitstate state returns real
native SetUnitState takes unit u, unitstate state, real amount returns nothing
native GetWidgetLife takes widget w returns real
native IsUnitInRangeXY takes unit u, real x, real y, real range returns boolean
native IsUnitVisible takes unit u, player viewer returns boolean
native IsUnitInTransport takes unit u, unit carrier returns boolean
native UnitCanSleep takes unit u returns boolean
native GetUnitFlyHeight takes unit u returns real
native SetUnitFlyHeight takes unit u, real height, real rate returns nothing
native SetUnitMoveSpeed takes unit u, real speed returns nothing
native GetUnitMoveSpeed takes unit u returns real
native AddUnitAnimationProperties takes unit u, string tags, boolean added returns nothing
native UnitAddAbility takes unit u, integer id returns boolean
native UnitDamageTarget takes unit source, widget victim, real amount, boolean melee, boolean ranged, attacktype attack, damagetype damage, weapontype noise returns boolean
native BlzGetUnitIntegerField takes unit u, unitintegerfield field returns integer
native BlzGetUnitRealField takes unit u, unitrealfield field returns real
native BlzGetUnitStringField takes unit u, unitstringfield field returns string
native OrderId takes string name returns integer
native IssueImmediateOrder takes unit u, string order returns boolean
native IssuePointOrder takes unit u, string order, real x, real y returns boolean
native IssueTargetOrder takes unit u, string order, widget target returns boolean
native GetHeroLevel takes unit hero returns integer
native SetHeroLevel takes unit hero, integer level, boolean shown returns nothing
native GetHeroXP takes unit hero returns integer
native AddHeroXP takes unit hero, integer amount, boolean shown returns nothing
native GetHeroSkillPoints takes unit hero returns integer
native UnitModifySkillPoints takes unit hero, integer change returns boolean
native ReviveHero takes unit hero, real x, real y, boolean shown returns boolean
native UnitAddItemById takes unit u, integer id returns item
native UnitUseItem takes unit u, item thing returns boolean
native GetItemCharges takes item thing returns integer
native CreateDestructable takes integer id, real x, real y, real facing, real scale, integer variation returns destructable
native KillDestructable takes destructable prop returns nothing

// Groups and places
native CreateGroup takes nothing returns group
native DestroyGroup takes group g returns nothing
native GroupAddUnit takes group g, unit u returns boolean
native GroupRemoveUnit takes group g, unit u returns boolean
native FirstOfGroup takes group g returns unit
native ForGroup takes group g, code each returns nothing
native GroupEnumUnitsInRange takes group g, real x, real y, real radius, boolexpr test returns nothing
native GroupEnumUnitsOfPlayer takes group g, player owner, boolexpr test returns nothing
native GetEnumUnit takes nothing returns unit
native GetFilterUnit takes nothing returns unit
native Location takes real x, real y returns location
native RemoveLocation takes location point returns nothing
native GetLocationX takes location point returns real
native GetLocationY takes location point returns real
native Rect takes real west, real south, real east, real north returns rect
native CreateRegion takes nothing returns region
native RegionAddRect takes region area, rect part returns nothing
native AddSpecialEffectLoc takes string model, location point returns effect
native DestroyEffect takes effect shown returns nothing

// Hashtables
native InitHashtable takes nothing returns hashtable
native SaveInteger takes hashtable table, integer row, integer column, integer n returns nothing
native LoadInteger takes hashtable table, integer row, integer column returns integer
native SaveReal takes hashtable table, integer row, integer column, real n returns nothing
native LoadReal takes hashtable table, integer row, integer column returns real
native SaveStr takes hashtable table, integer row, integer column, string text returns boolean
native LoadStr takes hashtable table, integer row, integer column returns string
native SaveUnitHandle takes hashtable table, integer row, integer column, unit u returns boolean
native LoadUnitHandle takes hashtable table, integer row, integer column returns unit
native HaveSavedInteger takes hashtable table, integer row, integer column returns boolean
native FlushChildHashtable takes hashtable table, integer row returns nothing
