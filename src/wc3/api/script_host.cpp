#include "lode/wc3/script_host.hpp"

#include <fmt/format.h>

#include <list>

#include "core/ranges.hpp"
#include "core/suggest.hpp"
#include "wc3/api/world_state.hpp"
#include "wc3/script/compile.hpp"
#include "wc3/script/natives/native.hpp"
#include "wc3/script/natives/table.hpp"
#include "wc3/script/sources.hpp"

namespace lode::wc3::sim {

using script::Word;

struct ScriptHost::State : std::enable_shared_from_this<State> {
  struct OwnNative {
    Native run;
    script::Binding builtin;
  };

  explicit State(std::unique_ptr<World::State> behind) : world(std::move(behind)), inner(*world.state_) {}

  script::Match& match() const { return *inner.match; }

  World world;
  World::State& inner;
  std::map<std::int32_t, OwnNative> natives;  ///< By declaration.
  std::list<script::KeptCode> callbacks;      ///< After the world, so that they go before its engine.
  bool has_started = false;
};

namespace {

/// How a native finds its host.
struct HostOfMatch {
  ScriptHost::State* host = nullptr;
};

Callback callback_for(ScriptHost::State& host, Word code) {
  if (code == 0) return {};
  const auto place = host.callbacks.emplace(host.callbacks.end(), host.match().engine, script::Code{code});
  const std::shared_ptr<script::KeptCode> kept(&*place, [weak = host.weak_from_this(), place](script::KeptCode*) {
    if (const auto alive = weak.lock()) alive->callbacks.erase(place);
  });
  return [weak = host.weak_from_this(), kept] {
    const auto alive = weak.lock();
    const auto running = std::shared_ptr(kept);  // The script may make the engine drop this very callback.
    return alive && alive->match().threads.run(running->get(), {});
  };
}

class OwnCall final : public NativeCall {
 public:
  OwnCall(ScriptHost::State& host, std::int32_t number, Word* words)
      : NativeCall(host.world),
        host_(host),
        match_(host.match()),
        program_(*host.inner.program),
        declared_(program_.native(number)),
        native_(host.natives.at(number)),
        words_(words, words + declared_.parameters.size()) {
    for (std::size_t i = 0; i < words_.size(); ++i) arguments.push_back(value_of(words_[i], declared_.parameters[i]));
  }

  Word run() {
    const CallOut call(host_.inner);
    try {
      return word_of(native_.run(*this), declared_.result);
    } catch (const std::bad_variant_access&) {
      throw Error(declared_.name + " is not declared with the types that the engine's native takes and gives");
    } catch (const std::exception& error) {
      throw Error(fmt::format("{}: {}", declared_.name, error.what()));
    }
  }

  ScriptValue call_builtin() override {
    std::vector<Word> words = words_;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const script::Type type = declared_.parameters[i];
      const auto* text = std::get_if<std::string>(&arguments.at(i));
      // A null string stays null, and one that has not changed is kept alive by its caller.
      const bool is_same = text != nullptr && type == script::Type::string && *text == match_.engine.strings[words[i]];
      if (type != script::Type::code && !is_same) made_.push_back(words[i] = word_of(arguments[i], type));
    }
    words.emplace_back();
    native_.builtin.invoke(match_, native_.builtin, words.data());
    return value_of(words.front(), declared_.result);
  }

  Handle make_handle() override {
    if (declared_.result < script::Type::handle || is_a(declared_.result, "widget") || is_a(declared_.result, "player"))
      throw Error("it returns nothing that an engine can make a handle for");
    return Handle{match_.make<script::OpaqueObject>(program_.name_of(declared_.result)).id};
  }

  ~OwnCall() { made_.resize(made_before_); }
  OwnCall(const OwnCall&) = delete;
  OwnCall& operator=(const OwnCall&) = delete;

 private:
  /// The arguments that `call_builtin` has made, which no thread holds.
  struct MadeWords {
    void mark_strings(script::Match& match) const { match.engine.strings.mark(words); }
    std::vector<Word> words;
  };

  bool is_a(script::Type type, std::string_view name) const { return program_.extends(type, name); }

  ScriptValue value_of(Word word, script::Type type) const {
    if (type == script::Type::integer) return word;
    if (type == script::Type::real) return std::bit_cast<float>(word);
    if (type == script::Type::boolean) return word != 0;
    if (type == script::Type::string) return std::string(match_.engine.strings[word]);
    if (type == script::Type::code) return callback_for(host_, word);
    if (type < script::Type::handle) return {};
    const Unit* unit = script::Passed<Unit&>::read(match_, word);
    // A widget comes as what it is.
    if (is_a(type, "unit") || unit != nullptr) return unit != nullptr ? public_id(unit->id) : UnitId::none;
    Item* item = script::Passed<Item&>::read(match_, word);
    if (is_a(type, "item") || item != nullptr) return host_.inner.items.id_of(item);
    const auto* prop = match_.handles.find_as<script::DestructableObject>(word);
    if (is_a(type, "destructable") || prop != nullptr)
      return host_.inner.destructables.id_of(prop != nullptr ? prop->destructable : nullptr);
    if (!is_a(type, "player")) return Handle{word};
    const Player* player = script::Passed<Player&>::read(match_, word);
    return PlayerNumber{player != nullptr ? static_cast<int>(player->id) : -1};
  }

  Word word_of(const ScriptValue& value, script::Type type) const {
    if (std::holds_alternative<std::monostate>(value) || type == script::Type::nothing) return 0;
    if (type == script::Type::integer) return std::get<std::int32_t>(value);
    if (type == script::Type::real) return std::bit_cast<Word>(std::get<float>(value));
    if (type == script::Type::boolean) return std::get<bool>(value) ? 1 : 0;
    if (type == script::Type::string) return match_.engine.strings.make(std::get<std::string>(value));
    if (type == script::Type::code) throw Error("an engine's native cannot give code");
    if (is_a(type, "player")) {
      const int number = std::get<PlayerNumber>(value).number;
      return number == -1 ? 0 : match_.player(host_.inner.player(number)).id;
    }
    if (is_a(type, "unit") || std::holds_alternative<UnitId>(value))
      return match_.handle_of(own_id(std::get<UnitId>(value))).id;
    if (is_a(type, "item") || std::holds_alternative<ItemId>(value))
      return match_.handle_of(host_.inner.items.find(std::get<ItemId>(value))).id;
    if (is_a(type, "destructable") || std::holds_alternative<DestructableId>(value)) {
      Destructable* prop = host_.inner.destructables.find(std::get<DestructableId>(value));
      return prop != nullptr ? match_.handle_of(*prop).id : 0;
    }
    return static_cast<Word>(std::get<Handle>(value));
  }

  ScriptHost::State& host_;
  script::Match& match_;
  const script::Program& program_;
  const script::Declaration& declared_;
  const ScriptHost::State::OwnNative& native_;
  std::vector<Word> words_;
  std::vector<Word>& made_ = match_.state<MadeWords>().words;
  std::size_t made_before_ = made_.size();
};

void invoke_own(script::Host& host, const script::Binding& binding, Word* words) {
  ScriptHost::State& state = *static_cast<script::Match&>(host).state<HostOfMatch>().host;
  words[0] = OwnCall(state, binding.declaration, words).run();
}

std::shared_ptr<const script::Program> compile_for(const ObjectData& data, const ScriptSetup& setup,
                                                   const Diagnostics& diagnostics) {
  std::vector<script::Script> scripts = script::find_libraries(data, setup.libraries.get());
  if (scripts.empty())
    throw Error("neither the map nor the game has Scripts/common.j", "give the libraries in the setup");
  if (!setup.declarations.empty())
    scripts.push_back({{"engine", "declarations.j", setup.declarations + '\n'}, script::Script::Role::library});
  scripts.push_back(setup.script ? script::Script{*setup.script, script::Script::Role::map}
                                 : script::find_map_script(data.map()));
  const bool is_lua = ends_ignoring_case(scripts.back().file.path, ".lua");
  const script::Compilation compilation =
      script::compile(std::move(scripts), is_lua ? ScriptLanguage::lua : ScriptLanguage::jass, diagnostics);
  if (compilation.mistakes.empty()) return compilation.program;
  const script::Mistake& first = compilation.mistakes.front();
  throw Error(first.location, first.message, first.hint);
}

}  // namespace

ScriptHost::ScriptHost(const ObjectData& data, ScriptSetup setup, const Diagnostics& diagnostics) {
  if (setup.players.value_or(0) < 0) throw Error("the number of players cannot be negative");
  state_ = std::make_shared<State>(std::make_unique<World::State>(data, diagnostics));
  World::State& inner = state_->inner;
  inner.program = compile_for(data, setup, diagnostics);
  inner.landscape = std::make_unique<const Landscape>(data, diagnostics, WithoutPathing::open_ground);
  std::vector<script::Binding> bindings = bind_natives(*inner.program, diagnostics);
  for (auto& [name, native] : setup.natives) {
    if (!native) throw Error(fmt::format("the native {} must be a function", name));
    Suggestions nearest(name);
    const std::size_t bound = state_->natives.size();
    for (script::Binding& binding : bindings) {
      nearest.consider(inner.program->native(binding.declaration).name);
      if (inner.program->native(binding.declaration).name != name) continue;
      state_->natives[binding.declaration] = {native, binding};
      binding.invoke = invoke_own;
    }
    if (state_->natives.size() == bound)
      throw Error(fmt::format("no native {} is declared, and a function of a script cannot be replaced", name),
                  nearest.hint());
  }
  inner.stage.emplace(script::Stage{inner.catalogue, *inner.landscape, *inner.program, std::move(bindings)});
  inner.match = std::make_unique<script::Match>(
      *inner.stage, script::MatchOptions{.players = std::optional<std::size_t>(setup.players), .seed = setup.seed});
  inner.match->state<HostOfMatch>().host = state_.get();
  inner.relay_events();
}

ScriptHost::ScriptHost(ScriptHost&&) noexcept = default;
ScriptHost& ScriptHost::operator=(ScriptHost&&) noexcept = default;
ScriptHost::~ScriptHost() = default;

World& ScriptHost::world() { return state_->world; }

void ScriptHost::start() {
  if (std::exchange(state_->has_started, true)) throw Error("the script has started already");
  state_->match().start();
}

void ScriptHost::call(std::string_view function) {
  if (!state_->has_started) throw Error("the script has not started");
  const script::KeptCode code = state_->match().engine.find(function);
  if (!code.get()) throw Error(fmt::format("the script has no function {}", function));
  state_->match().threads.run_sleepable(code.get(), {});
}

void ScriptHost::chat(int player, std::string_view text) {
  state_->match().listeners.chat(state_->match().player(state_->inner.player(player)), std::string(text));
}

bool ScriptHost::has_ended() const {
  return state_->match().log.has_game_ended || state_->match().engine.is_exhausted();
}

std::vector<ScriptMessage> ScriptHost::take_messages() {
  script::MatchLog& log = state_->match().log;
  log.message_bytes = 0;
  return collect(std::exchange(log.messages, {}), [](const script::Message& each) {
    return ScriptMessage{to_seconds(each.time), each.text, each.shown_to};
  });
}

std::vector<ScriptFault> ScriptHost::take_faults() {
  return collect(state_->match().engine.take_faults(),
                 [](const script::Fault& each) { return ScriptFault{each.message, each.location, each.count}; });
}

}  // namespace lode::wc3::sim
