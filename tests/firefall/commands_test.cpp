// A case for each behaviour of each command. The expected values are worked out from docs/firefall-runtime.md.
#include "firefall/commands/table.hpp"

#include "core/text.hpp"
#include "support/firefall.hpp"

namespace lode::test {
namespace {

struct Case {
  const char* program;
  const char* expected;  ///< The keys of one expectation.
  const char* world = "";
};

constexpr const char* kThree =
    "entities={a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction=0,kind='deployable'"
    ",states=['interactive']}}";
constexpr const char* kAffected =
    "entities={a={states=['dead'],effects=[7]},b={states=['gliding'],effects=[7,7]},c={}}";
constexpr const char* kCrew =
    "entities={user={vehicle='car',owner='a',states=['driver']},car={kind='vehicle'},a={vehicle='car'},b={kind='"
    "deployable',owner='user'}}";
constexpr const char* kThreeWithTarget =
    "targets=['a']\nentities={a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction=0,"
    "kind='deployable',states=['interactive']}}";
constexpr const char* kWalker = "entities.a={position=[9,0]}\nevents=[{at=1,entity='a',move=[1,0]}]";

constexpr auto kLogic = std::to_array<Case>({
    {"ConditionalBranch if_chain=2 then_chain=3 else_chain=4|2: Yes|3: SetRegister register_val=3|4: No",
     "register=3,success=true"},
    {"ConditionalBranch if_chain=2 then_chain=3 else_chain=4|2: No|3: Yes|4: SetRegister register_val=4; No",
     "register=4,success=false"},
    {"ConditionalBranch if_chain=2|2: No", "success=true"},
    {"LogicAndChain and_chain=2|2: SetRegister register_val=1 regop=1; No; SetRegister register_val=1 regop=1",
     "register=1,success=false"},
    {"LogicAndChain and_chain=2 always_success|2: No", "success=true"},
    {"LogicOrChain or_chain=2|2: No; SetRegister register_val=1 regop=1; SetRegister register_val=1 regop=1",
     "register=1,success=true"},
    {"LogicOrChain or_chain=2|2: No; No", "success=false"},
    {"LogicOrChain or_chain=0", "success=false"},
    {"LogicOrChain or_chain=2 always_success|2: No", "success=true"},
    {"LogicOr a_chain=2 b_chain=3|2: SetRegister register_val=1 regop=1|3: SetRegister register_val=1 regop=1; "
     "No",
     "register=2,success=true"},
    {"LogicOr a_chain=2 b_chain=2|2: No", "success=false"},
    {"LogicNegate negate_chain=2|2: No", "success=true"},
    {"LogicNegate negate_chain=2|2: Yes", "success=false"},
    {"WhileLoop condition_chain=2 body_chain=3|2: RegisterComparison compare_val=4 less_than|"
     "3: SetRegister register_val=1 regop=1; No",
     "register=4,success=true"},
    {"WhileLoop condition_chain=2 body_chain=3 do_while|2: No|3: SetRegister register_val=1 regop=1", "register=1"},
    {"WhileLoop", "success=true"},
    {"SetRegister register_val=5; Call ability_id=2|ability 2: chain=2|2: RegisterComparison equal_to; "
     "SetRegister register_val=9",
     "register=5,success=true"},
    {"Call ability_id=2|ability 2: chain=2|2: No", "success=false"},
    {"LogicOr a_chain=2 b_chain=3; No|2: Return; No|3: SetRegister register_val=1 regop=1", "register=0,success=true"},
    {"Call ability_id=2; SetRegister register_val=1 regop=1|ability 2: chain=2|2: Return", "register=1"},
    {"UpdateWait duration=500; UpdateYield; SetRegister register_val=1 regop=1", "register=1"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=250|4: ConsumeEnergy amount=10",
     "at=0.29,energy=100"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=250|4: ConsumeEnergy amount=10",
     "at=2,energy=90"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 update_frequency=100|2: Yes|"
     "3: UpdateWaitAndFireOnce chain=4 duration=0|4: ConsumeEnergy amount=10",
     "at=1,energy=100"},
});

constexpr auto kRegisters = std::to_array<Case>({
    {"SetRegister register_val=2; SetRegister register_val=6 regop=0", "register=6"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=1", "register=8"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=2", "register=12"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=3", "register=36"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=4", "register=4"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=5", "register=3"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=6", "register=8"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=7", "register=12"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=8", "register=2"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=9", "register=6"},
    {"SetRegister register_val=2; SetRegister register_val=6 regop=10", "register=6"},
    {"SetRegister regop=5; SetRegister register_val=6 regop=1", "register=6"},
    {"RegisterRandom min_value=10 max_value=20", "register=15.488135"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 greater_than less_than", "success=true"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 equal_to equal_tol=1", "success=true"},
    {"SetRegister register_val=3; RegisterComparison compare_val=2 equal_to less_than equal_tol=0.5", "success=false"},
    {"SetRegister register_val=3; PushRegister; PeekRegister regop=2; PopRegister regop=1; PopRegister",
     "register=12,success=false"},
    {"LoadRegisterFromItemStat stat=9", "register=4", "entities.user={attributes={9=4}}"},
    {"LoadRegisterFromItemStat stat=9 from_target", "register=5", "targets=['a']\nentities.a={attributes={9=5}}"},
    {"SetRegister register_val=2; LoadRegisterFromItemStat stat=9 from_target", "register=2,success=true"},
    {"LoadRegisterFromLevel", "register=12", "entities.user={level=12}"},
    {"LoadRegisterFromLevel", "success=false", "entities.user={kind='vehicle'}"},
    {"LoadRegisterFromResource resource_id=10", "register=30", "entities.user={resources={10=30}}"},
    {"LoadRegisterFromStat stat=7", "register=8", "entities.user={stats={7=8}}"},
    {"LoadRegisterFromBonus bonus_track=5 bonus_track_count=2 register_val_2=7", "register=7"},
    {"LoadRegisterFromBonus bonus_track=50 register_val_10=9", "register=9"},
    {"RegisterLoadScale", "register=2", "entities.user={kind='deployable',scale=2}"},
    {"RegisterLoadScale", "success=false"},
    {"NamedVariableAssign name_id=1 value=3 regop=2; NamedVariableAssign name_id=1 value=4 regop=2; "
     "LoadRegisterFromNamedVar name_id=1",
     "register=12"},
    {"NamedVariableAssign name_id=1 value=3; LoadRegisterFromNamedVar name_id=2 undecl_value=8", "register=8"},
    {"NamedVariableAssign name_id=1 value=1 regop=1; LoadRegisterFromNamedVar name_id=1", "register=2",
     "events=[{activate=1},{activate=1,at=1}]"},
});

constexpr auto kEffects = std::to_array<Case>({
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|3: No|effect 8:|"
     "2: ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback",
     "at=1,effects={8=1}", "entities.user={effects=[8]}"},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|effect 8: apply_chain=3|"
     "2: ImpactApplyEffect effect_id=8 apply_to_self override_initiator|3: TargetInitiator; InflictDamage "
     "damagepoints=1",
     "entity='a',health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7 inherit_init_pos|effect 7: apply_chain=2|"
     "2: TargetPBAE radius=0.5 use_init_pos; InflictDamage damagepoints=1",
     "health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|"
     "2: LoadRegisterFromLevel from_initiator; ConsumeEnergy amount_regop=1",
     "entity='a',energy=88", "targets=['a']\nentities={a={},user={level=12}}"},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|"
     "2: TargetInitiator; TargetHostiles include_initiator; InflictDamage damagepoints=1",
     "health=999", kThreeWithTarget},
    {"ImpactApplyEffect effect_id=7|effect 7: apply_chain=2|2: TargetInitiator; TargetHostiles; InflictDamage "
     "damagepoints=1",
     "health=1000", kThreeWithTarget},

    {"ImpactApplyEffect effect_id=7 apply_to_self; ImpactApplyEffect effect_id=7 apply_to_self; "
     "ImpactApplyEffect effect_id=7 apply_to_self|effect 7: max_stack_count=2 apply_chain=2|"
     "2: ConsumeEnergy amount=10; No",
     "effects={7=2},energy=80,success=true"},
    {"ImpactApplyEffect effect_id=7 apply_to_self; ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: max_stack_count=0",
     "effects={7=1}"},
    {"ImpactApplyEffect effect_id=7|effect 7:", "entity='a',effects={7=1}", "targets=['a']\nentities.a={}"},
    {"ImpactApplyEffect effect_id=7|effect 7:", "effects={},success=true"},
    {"SetRegister register_val=30; ImpactApplyEffect effect_id=7 apply_to_self pass_register|"
     "effect 7: apply_chain=2|2: ConsumeEnergy amount_regop=1",
     "energy=70"},
    {"SetRegister register_val=30; ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|"
     "2: ConsumeEnergy amount_regop=1",
     "energy=100"},
    {"TargetSelf; ImpactApplyEffect effect_id=7 apply_to_self pass_targets|effect 7: apply_chain=2|"
     "2: InflictDamage damagepoints=1",
     "health=999"},
    {"TargetSelf; ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|"
     "2: InflictDamage damagepoints=1",
     "health=1000"},
    {"TargetSelf; TargetSwap; ImpactApplyEffect effect_id=7 apply_to_self pass_targets use_former|"
     "effect 7: apply_chain=2|2: InflictDamage damagepoints=1",
     "health=999"},
    {"ImpactApplyEffect effect_id=7 apply_to_self override_initiator_with_target|effect 7: apply_chain=2|"
     "2: TargetInitiator; InflictDamage damagepoints=1",
     "entity='a',health=999", "targets=['a']\nentities.a={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2|2: TargetPBAE radius=1; "
     "ImpactApplyEffect effect_id=8|effect 8:",
     "entity='a',effects={8=1}", "entities.a={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 remove_chain=4 update_frequency=250|"
     "2: TimeDuration duration_ms=900|3: ConsumeEnergy amount=1|4: ConsumeEnergy amount=50",
     "at=0.999,effects={7=1},energy=97"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|"
     "effect 7: duration_chain=2 update_chain=3 remove_chain=4 update_frequency=250|"
     "2: TimeDuration duration_ms=900|3: ConsumeEnergy amount=1|4: ConsumeEnergy amount=50",
     "at=1,effects={},energy=47"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: duration_chain=2 remove_chain=3|"
     "2: TimeDuration duration_ms=100|3: ImpactApplyEffect effect_id=8 apply_to_self|effect 8: duration_chain=2",
     "at=0.239,effects={8=1}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: duration_chain=2 remove_chain=3|"
     "2: TimeDuration duration_ms=100|3: ImpactApplyEffect effect_id=8 apply_to_self|effect 8: duration_chain=2",
     "at=0.24,effects={}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: update_chain=2|2: ConsumeEnergy amount=1",
     "at=1,energy=100,effects={7=1}"},
    {"TimeDuration duration_ms=1 negate", "success=false"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|"
     "2: StatModifier stat=1 op=2 value=50; StatModifier stat=1 op=1 value=4; CombatFlags restrict_sprint; "
     "ApplyFreeze; OrientationLock; ModifyPermission glider=true; "
     "ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback|3: No|effect 8:",
     "stats={1=7},effects={7=1,8=1},flags={restrict_sprint=true,restrict_melee=false,frozen=true,orientation_locked="
     "true,glider=true}",
     "entities.user={stats={1=10}}"},
    {"ImpactApplyEffect effect_id=7 apply_to_self|effect 7: apply_chain=2 duration_chain=3|"
     "2: StatModifier stat=1 op=2 value=50; StatModifier stat=1 op=1 value=4; CombatFlags restrict_sprint; "
     "ApplyFreeze; OrientationLock; ModifyPermission glider=true; "
     "ImpactApplyEffect effect_id=8 apply_to_self remove_on_rollback|3: No|effect 8:",
     "at=1,stats={1=10},effects={},flags={restrict_sprint=false,frozen=false,glider=false}",
     "entities.user={stats={1=10}}"},
    {"StatModifier stat=1 op=1 value=4", "stats={1=0}"},
    {"TargetSelf; ImpactToggleEffect effect_id=7 pre_apply_chain=2|2: SetRegister register_val=1 regop=1|"
     "effect 7:",
     "effects={7=1},register=1"},
    {"TargetSelf; ImpactToggleEffect effect_id=7 pre_apply_chain=2|2: SetRegister register_val=1 regop=1|"
     "effect 7:",
     "effects={},register=0", "entities.user={effects=[7]}"},
    {"SetRegister register_val=30; StagedActivation self_effect_id=7|effect 7: apply_chain=2|"
     "2: ConsumeEnergy amount_regop=1",
     "effects={7=1},energy=70"},
    {"ImpactRemoveEffect effect_id=7 remove_from_self|effect 7: max_stack_count=2", "effects={}",
     "entities.user={effects=[7,7]}"},
    {"ImpactRemoveEffect|effect 7:", "effects={7=1},success=true", "entities.user={effects=[7]}"},
    {"AirborneDuration", "success=true", "entities.user={states=['airborne']}"},
    {"AirborneDuration", "success=false"},
    {"HasTargetsDuration min_count=1", "success=true", "targets=['user']"},
    {"HasTargetsDuration min_count=1", "success=false"},
    {"BattleFrameDuration classtype=3", "success=true", "entities.user={battleframe=3}"},
    {"BattleFrameDuration classtype=3", "success=false"},
});

constexpr auto kActivation = std::to_array<Case>({
    {"ConsumeEnergy amount=30 on_targets", "entity='a',energy=70", kThreeWithTarget},
    {"SetRegister register_val=1; InflictCooldown local_cooldown=9 local_cooldown_precool_count=1 precool_regop=1; "
     "TimeCooldown check_local",
     "success=true"},
    {"InflictCooldown category=4 category_cooldown=9 category_cooldown_precool_count=2; "
     "TimeCooldown check_category category=4",
     "success=true"},

    {"ActiveInitiation; TimeCooldown check_local; InstantActivation local_cooldown=1000", "success=false",
     "events=[{activate=1,at=0},{activate=1,at=0.999}]"},
    {"ActiveInitiation; TimeCooldown check_local; InstantActivation local_cooldown=1000", "success=true",
     "events=[{activate=1,at=0},{activate=1,at=1}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=true", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=false", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=10}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=true", "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=11}]"},
    {"ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 local_cooldown_precool_count=3",
     "success=false",
     "events=[{activate=1,at=10},{activate=1,at=10},{activate=1,at=10},{activate=1,at=11},{activate=1,at=11}]"},
    {"SetRegister register_val=3; ActiveInitiation; TimeCooldown check_local; "
     "InstantActivation local_cooldown=1000 duration_regop=2",
     "success=false", "events=[{activate=1,at=0},{activate=1,at=2.9}]"},
    {"SetRegister register_val=3; TimeCooldown check_global; "
     "InflictCooldown global_cooldown=1000 duration_regop=2",
     "success=true", "events=[{activate=1,at=0},{activate=1,at=1}]"},
    {"InflictCooldown global_cooldown=1000; TimeCooldown check_local; SetRegister register_val=1 regop=1; "
     "TimeCooldown check_global",
     "register=1,success=false"},
    {"InflictCooldown category=4 category_cooldown=9; TimeCooldown check_category category=5; "
     "SetRegister register_val=1 regop=1; TimeCooldown check_category category=4",
     "register=1,success=false"},
    {"InflictCooldown local_cooldown=9; Call ability_id=2|ability 2: chain=2|2: TimeCooldown check_local",
     "success=true"},
    {"ImpactApplyEffect effect_id=7 apply_to_self; TimeCooldown check_local|effect 7: apply_chain=2|"
     "2: InflictCooldown local_cooldown=9",
     "success=false"},
    {"ConsumeSuperCharge percent=25", "super_charge=60", "entities.user={super_charge=80}"},
});

constexpr auto kTargets = std::to_array<Case>({
    {"TargetOwner; TargetFriendlies", "targets=[]", kCrew},
    {"TargetOwner; TargetFriendlies include_owner", "targets=['a']", kCrew},
    {"TargetSelf; TargetSwap; TargetPrevious clearformer; TargetPrevious", "targets=['user']"},
    {"TargetSelf; TargetSwap; TargetSwap clear_current", "targets=[]"},
    {"SetRegister register_val=2; TargetPBAE radius=1 radius_regop=2", "targets=['b']", kThree},
    {"TargetConeAE range=1 max_radius=1.5", "targets=['b']", kThree},
    {"TargetPBAE radius=3; TargetSwap; TargetPBAE radius=2; TargetDifference swap_current_former", "targets=['a']",
     kThree},
    {"TargetSelf; TargetDifference replace_former; TargetPrevious", "targets=['user','user']"},

    {"TargetPBAE radius=3", "targets=['b','a']", kThree},
    {"TargetPBAE radius=9 include_self max_targets=2", "targets=['user','b']", kThree},
    {"TargetPBAE radius=3 min_targets=3", "success=false", kThree},
    {"TargetPBAE radius=9; TargetPBAE radius=2 filter", "targets=['b']", kThree},
    {"TargetSelf; TargetInitiator; TargetSelf", "targets=['user']", kThree},
    {"TargetPBAE radius=9; TargetClear current", "targets=[]", kThree},
    {"TargetPBAE radius=9; TargetSwap; TargetSelf; TargetPrevious", "targets=['user','b','a','c']", kThree},
    {"TargetPBAE radius=9; TargetSwap clear_former; TargetPrevious", "targets=[]", kThree},
    {"TargetPBAE radius=9; TargetSwap; TargetClear former; TargetPrevious", "targets=[]", kThree},
    {"TargetPBAE radius=9; PushTargets current; TargetClear current; PeekTargets current; "
     "TargetStackEmpty not_empty; PopTargets former; TargetStackEmpty; TargetPrevious",
     "targets=['b','a','c','b','a','c']", kThree},
    {"TargetSelf; TargetSwap; TargetPBAE radius=9; PushTargets current former; PopTargets current", "targets=['user']",
     kThree},
    {"PopTargets current", "success=false"},
    {"PushTargets current; TargetStackEmpty", "success=false"},
    {"TargetPBAE radius=9; TargetTrim current trimsize=1", "targets=['b']", kThree},
    {"TargetPBAE radius=9; TargetTrim current trimsize=1 from_front", "targets=['c']", kThree},
    {"TargetPBAE radius=9; TargetTrim current trimsize=1 chomp", "targets=['b','a']", kThree},
    {"TargetPBAE radius=9; TargetTrim current trimsize=1 chomp from_front", "targets=['a','c']", kThree},
    {"TargetPBAE radius=2; TargetSwap; TargetPBAE radius=9; TargetDifference", "targets=['a','c']", kThree},
    {"TargetConeAE range=5 angle=60", "targets=['b','a']", kThree},
    {"TargetConeAE range=2.5 angle=60", "targets=['b','a']", kThree},
    {"TargetConeAE range=2.5 angle=60 ignore_past_endpoints", "targets=['b']", kThree},
    {"TargetConeAE range=4 angle=180", "targets=['b','a','c']", kThree},
    {"TargetConeAE range=5 min_radius=4 max_targets=1 sort_by_angle", "targets=['c']",
     "entities={user={aim=[2,0]},a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction="
     "0,kind='deployable',states=['interactive']}}"},
    {"TargetPBAE radius=9; TargetSelf; TargetHostiles", "targets=['a']", kThree},
    {"TargetPBAE radius=9; TargetSelf; TargetFriendlies", "targets=['b']", kThree},
    {"TargetPBAE radius=9; TargetSelf; TargetFriendlies include_self", "targets=['b','user']", kThree},
    {"TargetHostiles fail_no_targets", "success=false"},
    {"TargetPBAE radius=9; TargetByHealth health_pct=41", "targets=['a','c']", kThree},
    {"TargetPBAE radius=9; TargetByHealth health_pct=41 negate", "targets=['b']", kThree},
    {"TargetPBAE radius=9; TargetByObjectType deployable vehicle", "targets=['c']", kThree},
    {"TargetPBAE radius=9; TargetInteractives", "targets=['c']", kThree},
    {"TargetPBAE radius=9; TargetFilterByRange range=2.5", "targets=['b']", kThree},
    {"TargetPBAE radius=9; TargetByCharacterState dead ghost|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['a']", kAffected},
    {"TargetPBAE radius=9; TargetFilterMovestate gliding|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['b']", kAffected},
    {"TargetPBAE radius=9; TargetByEffect effect_id=7 stack_count=2 filter_list|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['b']", kAffected},
    {"TargetPBAE radius=9; TargetByEffect effect_id=7 negate filter_list|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['c']", kAffected},
    {"TargetPBAE radius=9; TargetByEffect effect_id=7|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['a','b','c'],success=true", kAffected},
    {"TargetSelf; TargetByEffect effect_id=7|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=false", kAffected},
    {"TargetPBAE radius=9; TargetByEffectTag tag_id=3|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['a','b']", kAffected},
    {"TargetFromStatusEffect statusfx_id=7 also_initiator|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "targets=['a','b','user']", kAffected},
    {"TargetOwner; TargetCurrentVehicle", "targets=['a','car']", kCrew},
    {"TargetPassengers", "targets=['a']", kCrew},
    {"TargetOwnedDeployables", "targets=['b']", kCrew},
    {"TargetOwner fail_none", "success=false"},
});

constexpr auto kRequirements = std::to_array<Case>({
    {"RequireInVehicle passenger", "success=false", kCrew},

    {"RequireHasEffect effect_id=7 stack_count=2|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=true", "entities.user={effects=[7,7]}"},
    {"RequireHasEffect effect_id=7 stack_count=2|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=false", "entities.user={effects=[7]}"},
    {"RequireHasEffect effect_id=7 negate|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=true"},
    {"RequireHasEffect effect_id=7|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=true",
     "targets=['a','b']\nentities={a={states=['dead'],effects=[7]},b={states=['gliding'],effects=[7,7]},c={}}"},
    {"RequireHasEffect effect_id=7|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=false",
     "targets=['a','c']\nentities={a={states=['dead'],effects=[7]},b={states=['gliding'],effects=[7,7]},c={}}"},
    {"RequireHasEffect effect_id=7 same_initiator|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=false",
     "targets=['a']\nentities={a={states=['dead'],effects=[7]},b={states=['gliding'],effects=[7,7]},c={}}"},
    {"RequireHasEffectTag tag_id=3|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=true", "entities.user={effects=[7]}"},
    {"RequireHasEffectTag tag_id=3|effect 7: max_stack_count=2|"
     "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3",
     "success=false"},
    {"RequireCState living spawning", "success=true"},
    {"RequireCState living spawning", "success=false", "entities.user={states=['dead']}"},
    {"RequireCState living", "success=false", "entities.user={kind='deployable'}"},
    {"RequireMovestate gliding falling", "success=true", "entities.user={states=['gliding']}"},
    {"RequireMovestate gliding falling", "success=false"},
    {"RequireMovementFlags crouch", "success=true", "entities.user={states=['crouch']}"},
    {"RequireMovementFlags crouch", "success=false"},
    {"RequireSprintModifier", "success=true", "entities.user={states=['sprint']}"},
    {"RequireSprintModifier", "success=false"},
    {"RequireIsNPC", "success=true", "entities.user={states=['npc']}"},
    {"RequireIsNPC", "success=false"},
    {"RequireInCombat", "success=true", "entities.user={states=['in_combat']}"},
    {"RequireInCombat", "success=false"},
    {"RequireArmy", "success=true", "entities.user={states=['in_army']}"},
    {"RequireArmy", "success=false"},
    {"RequireInVehicle driver", "success=true", kCrew},
    {"RequireInVehicle driver", "success=false"},
    {"RequireWeaponArmed weapon_index=3", "success=true", "entities.user={weapon_index=3}"},
    {"RequireWeaponArmed weapon_index=3", "success=false"},
    {"RequireNeedsAmmo check_secondary", "success=true", "entities.user={secondary_ammo=0}"},
    {"RequireNeedsAmmo check_secondary", "success=false"},
    {"RequireReload inittime", "success=true", "entities.user={reloaded_at=5}"},
    {"RequireReload inittime", "success=false"},
    {"RequirePermission permission=4", "success=true", "entities.user={permissions={4=1}}"},
    {"RequirePermission permission=4", "success=false"},
    {"RequireZoneType holmgang", "success=true", "entities.user={states=['holmgang']}"},
    {"RequireZoneType holmgang", "success=false"},
    {"RequireZoneType specific_zone_id=9", "success=true", "entities.user={zone=9}"},
    {"RequireZoneType specific_zone_id=9", "success=false"},
    {"RequireFriends friends=2", "success=true", "entities.user={friends=2}"},
    {"RequireFriends friends=2", "success=false"},
    {"RequireLevel level=5", "success=true", "entities.user={level=5}"},
    {"RequireLevel level=5", "success=false"},
    {"RequireEnergy amount=150", "success=true", "entities.user={energy=150}"},
    {"RequireEnergy amount=150", "success=false"},
    {"RequireSuperCharge percent=50", "success=true", "entities.user={super_charge=50}"},
    {"RequireSuperCharge percent=50", "success=false"},
    {"RequireItemAttribute attribute_id=3", "success=true", "entities.user={attributes={3=2}}"},
    {"RequireItemAttribute attribute_id=3", "success=false"},
    {"RequireHasCertificate certificate_id=3", "success=true", "entities.user={certificates={3=1}}"},
    {"RequireHasCertificate certificate_id=3", "success=false"},
    {"RequireEquippedItem item_id=3", "success=true", "entities.user={equipped={3=1}}"},
    {"RequireEquippedItem item_id=3", "success=false"},
    {"RequireHasItem item_id=3 quantity=2", "success=true", "entities.user={items={3=2}}"},
    {"RequireHasItem item_id=3 quantity=2", "success=false"},
    {"RequireResource resource_sdb_id=3 amount=2", "success=true", "entities.user={resources={3=2}}"},
    {"RequireResource resource_sdb_id=3 amount=2", "success=false"},
    {"StatRequirement stat1=6 value=4 greaterthan", "success=true", "entities.user={stats={6=5}}"},
    {"StatRequirement stat1=6 value=4 greaterthan", "success=false"},
    {"StatRequirement stat1=6 stat2=7 lessthan", "success=true", "entities.user={stats={7=5}}"},
    {"StatRequirement stat1=6 stat2=7 lessthan", "success=false"},
    {"InteractionType type=2", "success=true", "targets=['user']\nentities.user={interaction_type=2}"},
    {"InteractionType type=2", "success=false"},
    {"RequireMoving check_velocity", "success=true"},
    {"RequireMoving check_velocity", "success=false", "entities.user={states=['running']}"},
    {"RequireIsNPC negate", "success=true"},
    {"RequireInRange range=3", "success=true", kThreeWithTarget},
    {"RequireInRange range=3", "success=false",
     "targets=['c']\nentities={a={position=[0,3],faction=2},b={position=[0,2],health=400},c={position=[4,0],faction=0,"
     "kind='deployable',states=['interactive']}}"},
    {"RequirementServer server", "success=true"},
    {"RequirementServer client", "success=false"},
    {"ImpactApplyEffect effect_id=7|effect 7: duration_chain=2|2: RequireInitiatorExists",
     "at=1,entity='a',effects={7=1}", "targets=['a']\nentities.a={}"},
    {"ImpactApplyEffect effect_id=7|effect 7: duration_chain=2|2: RequireInitiatorExists", "at=1,entity='a',effects={}",
     "targets=['a']\nentities.a={}\nevents=[{at=0.5,leave=true}]"},
});

constexpr auto kWorld = std::to_array<Case>({
    {"SetRegister register_val=3; InflictDamage damagepoints=100 damagepoints_regop=2", "entity='a',health=700",
     kThreeWithTarget},
    {"InflictDamage damagepoints=5000", "entity='a',health=0,flags={dead=true,living=false}", kThreeWithTarget},
    {"InflictDamage damagepoints=90 splashrange=7 pointblankrange=1 falloff", "entity='b',health=310",
     kThreeWithTarget},
    {"InflictDamage damagepoints=90 splashrange=7 pointblankrange=1 falloff", "entity='c',health=970",
     kThreeWithTarget},
    {"InflictDamage damagepoints=90 splashrange=7 pointblankrange=1 falloff", "health=1000", kThreeWithTarget},
    {"InflictDamage damagepoints=90 splashrange=2 frominitiatorpos", "entity='b',health=310", kThree},
    {"TargetSelf; HealDamage healpoints=50", "health=150", "entities.user={health=100}"},
    {"TargetSelf; HealDamage healpoints=5000", "health=1000", "entities.user={health=100}"},
    {"SetRegister register_val=2; ForcePush strength=30 strength_regop=1", "entity='a',velocity=[0,0,32]",
     kThreeWithTarget},
    {"AttemptToCalldownVehicle", "entity='vehicle1',position=[1,2,3]", "placement=[1,2,3]"},
    {"AttemptToCalldownVehicle", "success=false", "placement=false"},
    {"VehicleCalldown", "entity='vehicle1',position=[1,2,3]", "placement=[1,2,3]"},
    {"VehicleCalldown", "success=false", "placement=false"},
    {"DeployableCalldown", "entity='deployable1',position=[1,2,3]", "placement=[1,2,3]"},
    {"DeployableCalldown", "success=false", "placement=false"},
    {"ResourceNodeBeaconCalldown", "entity='thumper1',position=[1,2,3]", "placement=[1,2,3]"},
    {"ResourceNodeBeaconCalldown", "success=false", "placement=false"},
    {"VehicleCalldown; VehicleCalldown", "success=false"},
    {"CalldownVehicle vehicle_id=2", "entity='vehicle1',exists=true"},
    {"DeployableSpawn deployable_type_id=2", "entity='deployable1',exists=true"},
    {"CarryableObjectSpawn carryable_type_id=2", "entity='carryable1',exists=true"},
    {"NPCSpawn monster_id=2", "entity='npc1',exists=true"},
    {"DeployableSpawn", "success=false"},
    {"NPCSpawn", "entity='npc1',exists=false"},
    {"DestroyAbilityObject", "entity='a',exists=false", kThreeWithTarget},
    {"BeginInteraction|ability 2: chain=2|2: InflictDamage damagepoints=7", "health=993",
     "targets=['a']\nentities.a={started_ability=2}"},
    {"BeginInteraction", "success=false"},
    {"EndInteraction|ability 2: chain=2|2: InflictDamage damagepoints=7", "health=993",
     "targets=['a']\nentities.a={completed_ability=2}"},
    {"EndInteraction", "success=false"},
    {"RegisterClientProximity radius=2 chain=2|2: InflictDamage damagepoints=1", "at=1,entity='a',health=1000",
     kWalker},
    {"RegisterClientProximity radius=2 chain=2|2: InflictDamage damagepoints=1", "at=5,entity='a',health=999", kWalker},
    {"RegisterClientProximity radius=2 chain=2 retry_interval=1000|2: InflictDamage damagepoints=1",
     "at=3.5,entity='a',health=997", kWalker},
    {"RegisterClientProximity radius=2 chain=2 max_targets=1|2: InflictDamage damagepoints=1", "entity='b',health=1000",
     "entities={a={},b={position=[1,0]}}"},
});

void check_cases(std::span<const Case> cases) {
  for (const Case& each : cases) {
    const firefall::Played played =
        play_program(each.program, std::string(each.world) + "\nexpect=[{" + each.expected + "}]");
    EXPECT_EQ(played.fault.value_or(""), "") << each.program;
    EXPECT_GT(played.expectations_met, 0U) << each.program;
    for (const Warning& failure : played.expectations_failed) ADD_FAILURE() << each.program << ": " << failure.problem;
  }
}

TEST(AptitudeCommands, Logic) { check_cases(kLogic); }
TEST(AptitudeCommands, Registers) { check_cases(kRegisters); }
TEST(AptitudeCommands, Effects) { check_cases(kEffects); }
TEST(AptitudeCommands, Activation) { check_cases(kActivation); }
TEST(AptitudeCommands, Targets) { check_cases(kTargets); }
TEST(AptitudeCommands, Requirements) { check_cases(kRequirements); }
TEST(AptitudeCommands, World) { check_cases(kWorld); }

constexpr const char* kNotifiers =
    "ApplySinCard type=1; AuthorizeTerminal terminal_type=1; AwardRedBeans amount=1; EncounterSignal; "
    "RequestBattleFrameList; SetGliderParametersDef value=18";

TEST(AptitudeCommands, SomeOnlyTellTheWorld) {
  struct Listener : firefall::World {
    std::optional<firefall::Entity> entity(firefall::EntityId /*id*/) const override { return firefall::Entity{}; }
    std::vector<firefall::EntityId> entities_near(firefall::Vector /*centre*/, float /*radius*/) const override {
      return {};
    }
    void notify(firefall::EntityId /*self*/, std::string_view type, const firefall::Row& row) override {
      told.push_back(std::string(type) + row.text("value"));
    }
    std::vector<std::string> told;
  } world;
  const firefall::Database database = aptitude(kNotifiers);
  EXPECT_TRUE(firefall::Runtime(database, world).activate(1, firefall::EntityId{1}).success);
  EXPECT_THAT(world.told, ElementsAre("ApplySinCard", "AuthorizeTerminal", "AwardRedBeans", "EncounterSignal",
                                      "RequestBattleFrameList", "SetGliderParametersDef18"));
}

TEST(AptitudeCommands, EveryOneHasACase) {
  std::string programs = kNotifiers;
  for (const auto cases : std::initializer_list<std::span<const Case>>{kLogic, kRegisters, kEffects, kActivation,
                                                                       kTargets, kRequirements, kWorld}) {
    for (const Case& each : cases) programs.append("|").append(each.program);
  }
  const auto words = split(programs, " ;|:");
  for (const auto& [type, handler] : firefall::builtin_handlers())
    EXPECT_GT(std::ranges::count(words, type), 0) << type;
}

}  // namespace
}  // namespace lode::test
