#include "wc3/script/natives/table.hpp"

#include <fmt/format.h>

#include "wc3/script/natives/families.hpp"

namespace lode::wc3::script {
namespace {

/// A native whose name holds one of these words is presentation, unless a family has it or it answers something.
constexpr Text kPresentationWords =
    "Sound Music Volume Camera Cine Multiboard Leaderboard TextTag Quest DefeatCondition Dialog Frame Effect Image "
    "Ubersplat TerrainDeform Minimap Preload Animation Indicator Description SetTerrainFog ResetTerrainFog SetUnitFog "
    "Model SetUnitColor SetUnitScale SetUnitTimeScale SetUnitBlendTime VertexColor LookAt AltIcon SetWater "
    "EnableOcclusion PortraitLight ShowInterface EnableUser EnableDragSelect EnablePreSelect BlzEnable BlzShow "
    "EnableWorldFogBoundary ClearTextMessages SetMapName SetIntroShot ReservedLocalHeroButtons OnScoreScreen "
    "BlzSetMousePos BlzSetItemName BlzSetItemTooltip DoNotSaveReplay DisableRestartMission "
    "CreateTrackable Automation Recording";

/// These have one of those words, but move the camera in ways that a script can read and lode cannot work out.
constexpr auto kNotPresentation = std::to_array<Text>({"SetCinematicCamera", "SetCameraOrientController"});

struct IdleRow {
  Text because;
  Text names;
};

constexpr auto kIdleRows = std::to_array<IdleRow>({
    {"No creep drops items by its own table", "SetItemDropID"},
    {"Computer players stand idle",
     "StartMeleeAI RecycleGuardPosition RemoveGuardPosition RemoveAllGuardPositions SetEnemyStartLocPrio "
     "SetEnemyStartLocPrioCount"},
    {"The clock never stops", "PauseGame"},
    {"There is one machine, and nothing is saved",
     "SyncSelections SyncStoredInteger SyncStoredReal SyncStoredBoolean SyncStoredUnit SyncStoredString "
     "TriggerSyncStart TriggerSyncReady CachePlayerHeroData SaveGameCache ReloadGameCachesFromDisk"},
    {"No creep sleeps at night", "UnitAddSleep UnitAddSleepPerm UnitWakeUp UnitIsSleeping"},
    {"There are no cheats and no tournament",
     "IsNoDefeatCheat IsNoVictoryCheat GetTournamentFinishNowRule GetTournamentFinishSoonTimeRemaining "
     "GetTournamentScore GetTournamentFinishNowPlayer"},
    {"They answer events that never come",
     "GetRescuer GetDetectedUnit GetWinningPlayer "
     "GetEventDetectingPlayer GetEventTargetUnit GetSaveBasicFilename BlzGetAbsorbingItem "
     "BlzGetManipulatedItemWasAbsorbed BlzGetStackingItemSource BlzGetStackingItemTarget "
     "BlzGetStackingItemTargetPreviousCharges"},
    {"Nobody points at a unit or a trackable, or presses a command button",
     "BlzGetMouseFocusUnit TriggerRegisterTrackableHitEvent TriggerRegisterTrackableTrackEvent "
     "GetTriggeringTrackable TriggerRegisterCommandEvent TriggerRegisterUpgradeCommandEvent"},
    {"They do nothing in the game either", "AbilityId GetAbilityEffect GetAbilitySound"},
});

constexpr std::array kFolders{runtime_families, unit_families, realm_families, interface_families, testing_families};

struct Row {
  Native native;
  Text family;
};

const std::unordered_map<Text, Row>& all_rows() {
  static const auto rows = [] {
    std::unordered_map<Text, Row> made;
    for (const auto families : kFolders) {
      for (const Family& family : families()) {
        for (const Native& native : family.natives) made.emplace(native.name, Row{native, family.name});
      }
    }
    return made;
  }();
  return rows;
}

const Row* find_row(const std::string& name) {
  const auto& rows = all_rows();
  auto found = rows.find(name);
  if (found == rows.end() && name.ends_with("Handle")) found = rows.find(name.substr(0, 4) + "*Handle");
  if (found == rows.end() && name.starts_with("Convert")) found = rows.find("Convert*");
  return found != rows.end() ? &found->second : nullptr;
}

bool agrees(const Program& program, const Declaration& declared, const Signature& ours) {
  const auto is_kind = [&](Type type, Text name) { return program.extends(type, name); };
  return is_kind(declared.result, ours.result) && std::ranges::equal(declared.parameters, ours.parameters, is_kind);
}

bool is_presentation(const Declaration& native) {
  static const std::vector<Text> words = split(kPresentationWords, " ");
  const auto has = [&](Text word) { return native.name.find(word) != std::string::npos; };
  const bool makes_a_handle = native.result >= Type::handle && !has("Get");
  return (native.result == Type::nothing || makes_a_handle) && std::ranges::any_of(words, has) &&
         std::ranges::count(kNotPresentation, native.name) == 0;
}

NativeStatus status_of(const Program& program, const Declaration& native) {
  if (const Row* row = find_row(native.name))
    return {native.name, agrees(program, native, *row->native.signature) ? Support::simulated : Support::missing,
            row->family};
  for (const IdleRow& row : kIdleRows) {
    if (row.names.find(native.name) != Text::npos && std::ranges::count(split(row.names, " "), native.name) > 0)
      return {native.name, Support::idle, row.because};
  }
  return {native.name, is_presentation(native) ? Support::presentation : Support::missing, {}};
}

void do_nothing(Host& /*host*/, const Binding& /*binding*/, Word* words) { words[0] = 0; }

template <std::map<std::string, std::int64_t> MatchLog::* kCounts>
void count_call(Host& host, const Binding& binding, Word* words) {
  auto& match = static_cast<Match&>(host);
  ++(match.log.*kCounts)[match.stage.program.native(binding.declaration).name];
  words[0] = 0;
}

void make_opaque(Host& host, const Binding& binding, Word* words) {
  auto& match = static_cast<Match&>(host);
  const Program& program = match.stage.program;
  words[0] = match.make<OpaqueObject>(program.name_of(program.native(binding.declaration).result)).id;
}

void destroy_opaque(Host& host, const Binding& /*binding*/, Word* words) {
  auto& match = static_cast<Match&>(host);
  if (match.handles.find_as<OpaqueObject>(words[0]) != nullptr) match.handles.destroy(words[0]);
  words[0] = 0;
}

/// Handles are still made and destroyed, so that their leaks show.
auto presentation_stub(const Declaration& native) {
  const auto has = [&](Text word) { return native.name.find(word) != std::string::npos; };
  if (native.result >= Type::handle) return make_opaque;
  const bool takes_one_handle = native.parameters.size() == 1 && native.parameters[0] >= Type::handle;
  return takes_one_handle && (has("Destroy") || has("Remove") || has("Release")) ? destroy_opaque : do_nothing;
}

}  // namespace

std::vector<Binding> bind_natives(const Program& program, const Diagnostics& diagnostics) {
  std::vector<Binding> bindings(program.natives.size());
  for (std::size_t number = 0; number < bindings.size(); ++number) {
    const Declaration& function = program.natives[number];
    const Row* row = find_row(function.name);
    const Support support = status_of(program, function).support;
    Binding& binding = bindings[number];
    binding = {support == Support::idle           ? count_call<&MatchLog::idle_calls>
               : support == Support::presentation ? presentation_stub(function)
                                                  : count_call<&MatchLog::unsupported>,
               nullptr, static_cast<std::int32_t>(number)};
    if (support == Support::simulated)
      binding = {row->native.signature->invoke, row->native.function, binding.declaration};
    if (support == Support::missing && row != nullptr)
      diagnostics.warn(
          program.location_of(function.place),
          fmt::format("{} is declared with other types than lode knows it by, so it does nothing", function.name));
  }
  return bindings;
}

std::vector<std::string> natives_listed_twice() {
  std::map<Text, int> counts;
  for (const auto families : kFolders) {
    for (const Family& family : families()) {
      for (const Native& native : family.natives) ++counts[native.name];
    }
  }
  for (const IdleRow& row : kIdleRows) {
    for (const Text name : split(row.names, " ")) ++counts[name];
  }
  std::vector<std::string> names;
  for (const auto& [name, count] : counts) {
    if (count > 1) names.emplace_back(name);
  }
  return names;
}

std::vector<NativeStatus> native_statuses(const Program& program) {
  std::vector<NativeStatus> statuses;
  statuses.reserve(program.natives.size());
  for (const Declaration& native : program.natives) statuses.push_back(status_of(program, native));
  return statuses;
}

}  // namespace lode::wc3::script
