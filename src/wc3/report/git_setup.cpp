#include "wc3/report/git_setup.hpp"

namespace lode::wc3 {
namespace {

constexpr std::string_view kBinaryMembers =
    "*.[wW]3[xXmMnNutahqbd] war3map*.doo war3map.w3[irsce] war3map.imp war3map.mmp war3map.wpm war3map.shd war3map.wtg "
    "war3map.wct war3map[Mm]ap.* war3campaign.w3f war3campaign.imp";
constexpr std::string_view kTextMembers = "war3map.j war3map.lua war3map.wts war3map[Mm]isc.txt war3campaign.wts";

/// For a folder map while a merge is stopped: takes its three versions out of git, and merges them as wholes.
constexpr std::string_view kWholeMergeAlias =
    R"(!f() {{ map=$GIT_PREFIX${{1:?name the folder of the map}}; all=$(mktemp -d); base=$(git merge-base HEAD MERGE_HEAD) || return; )"
    R"(for side in base=$base ours=HEAD theirs=MERGE_HEAD; do to=$all/${{side%=*}}; mkdir "$to"; )"
    R"(GIT_INDEX_FILE=$all/index git --work-tree="$to" checkout -q "${{side#*=}}" -- "$map" || return; done; )"
    R"({0} wc3 merge "$all/base/$map" "$all/ours/$map" "$all/theirs/$map" -o "./$map/" --force && git add -- "$map"; )"
    R"(status=$?; rm -rf "$all"; return $status; }}; f)";

}  // namespace

GitSetupReport set_up_git(const GitSetupRequest& request) {
  return install_git_drivers(
      request, {"wc3", "lode", "Warcraft III maps", kBinaryMembers, kTextMembers, "merge-map", kWholeMergeAlias});
}

}  // namespace lode::wc3
