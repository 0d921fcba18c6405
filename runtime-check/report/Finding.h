// What the sanitizer has to say, as plain values.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FINDING_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FINDING_H

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ttidy::sanitizer {

enum class Rule : uint8_t {
  WriteRead,
  InPlace,
  StaleBinding,
  HostMemory,
  Extent,
  StaleCopy,
  Lifetime,
  Alignment,
  SamplerMode,
  FetchMismatch,
  StreamRace,
  ReadOnlyLoad,
  WriteBound,
  EarlyDestroy,
  Leak,
};

struct RuleInfo {
  std::string_view Name;
  bool OnByDefault;
};

/// In the order of Rule.
inline constexpr RuleInfo Rules[] = {
    {"texture-write-read", true},    {"texture-in-place", true},
    {"texture-stale-binding", true}, {"texture-host-memory", true},
    {"texture-extent", true},        {"texture-stale-copy", true},
    {"texture-lifetime", true},      {"texture-alignment", true},
    {"texture-sampler-mode", true},  {"texture-fetch-mismatch", true},
    {"texture-stream-race", true},   {"texture-readonly-load", true},
    {"texture-write-bound", false},  {"texture-early-destroy", false},
    {"texture-leak", false},
};

struct RuleSet : std::bitset<std::size(Rules)> {
  bool has(Rule R) const { return test(static_cast<size_t>(R)); }
  static RuleSet defaults() {
    RuleSet Set;
    for (size_t I = 0; I < Set.size(); ++I)
      Set[I] = Rules[I].OnByDefault;
    return Set;
  }
};

inline std::string_view nameOf(Rule R) {
  return Rules[static_cast<size_t>(R)].Name;
}

struct Frame {
  std::string Function;
  std::string File; ///< Empty if there is no line table.
  unsigned Line = 0, Column = 0;
  std::string Binary; ///< With an offset, such as "app+0x1a2b".
};

/// A host call stack that has been captured but not yet named; 0 is none.
using StackId = uint32_t;

struct Note {
  std::string Text;
  StackId Stack = 0;
  std::vector<Frame> Frames; ///< Innermost first; filled from Stack if set.
};

struct Finding {
  Rule Broken = Rule::WriteRead;
  std::string Kernel; ///< Empty for a fault in a host call.
  Note Warning;
  std::vector<Note> Notes;
  std::string Cure;
  uint64_t Count = 1;
};

/// Where findings go.
class Reporter {
public:
  virtual ~Reporter() = default;
  virtual void report(Finding F) = 0;
  /// Says that something was not checked, and why.
  virtual void gap(const std::string &Text) = 0;
};

} // namespace ttidy::sanitizer

#endif
