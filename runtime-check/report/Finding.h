// What the sanitizer has to say, as plain values.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FINDING_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FINDING_H

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttidy::sanitizer {

enum class Rule : uint8_t {
#define RULE(NAME, FUNCTION, ...) FUNCTION,
#define DECLARATION_RULE(NAME, FUNCTION, ...) FUNCTION,
#include "rules/Rules.def"
};

struct RuleInfo {
  std::string_view Name;
  bool OnByDefault;
  std::string_view Summary;
};

/// The rules of both tools, in the order of Rule.
inline constexpr RuleInfo Rules[] = {
#define RULE(NAME, FUNCTION, ON, IMPACT, YIELDS, SUMMARY) {NAME, ON, SUMMARY},
#define DECLARATION_RULE(NAME, FUNCTION, ON, IMPACT, SUMMARY)                  \
  {NAME, ON, SUMMARY},
#include "rules/Rules.def"
};

struct RuleSet : std::bitset<std::size(Rules)> {
  bool has(Rule R) const { return test(static_cast<size_t>(R)); }
  static RuleSet defaults() {
    RuleSet Set;
    for (size_t I = 0; I < Set.size(); ++I)
      Set[I] = Rules[I].OnByDefault;
    return Set;
  }
  /// The rules that the sanitizer has code for. It accepts the others too.
  static RuleSet implemented() {
    using enum Rule;
    RuleSet Set;
    for (const Rule R :
         {WriteRead,       InPlace,       StaleBinding,   HostMemory,
          Extent,          StaleCopy,     Lifetime,       Alignment,
          SamplerMode,     FetchMismatch, StreamRace,     ReadOnlyLoad,
          SharedReference, Descriptor,    ArrayAsPointer, Device,
          WriteBound,      EarlyDestroy,  Leak,           HalfTexel})
      Set.set(static_cast<size_t>(R));
    return Set;
  }
};

inline std::string_view nameOf(Rule R) {
  return Rules[static_cast<size_t>(R)].Name;
}

using FileTime = int64_t; ///< Nanoseconds since 1970.

struct Frame {
  std::string Function;
  std::string File; ///< Empty if there is no line table.
  unsigned Line = 0, Column = 0;
  std::string Binary; ///< With an offset, such as "app+0x1a2b".
  /// When the binary with this code was written, if that is known.
  std::optional<FileTime> Built;
  std::string BinaryPath; ///< For host code, in its own process.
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
  std::string Fix;
  uint64_t Count = 1;
};

/// How far a launch was checked.
enum class Coverage : uint8_t {
  Instrumented,
  Cleared,  ///< Its code and arguments show that it needs no watching.
  Compared, ///< It ran as it is, and the bytes under its textures were
            ///< compared.
  Unchecked,
  Awaited, ///< Its verdict is not in yet.
  Excluded,
};
constexpr size_t CoverageKinds = static_cast<size_t>(Coverage::Excluded) + 1;

using FindingId = uint64_t;
/// Where in the program a kernel is launched; 0 if sites aren't listed.
using SiteId = uint32_t;

/// Where findings go.
class Reporter {
public:
  virtual ~Reporter() = default;
  virtual FindingId report(Finding F) = 0;
  /// Takes back so many reports of a finding.
  virtual void withdraw(FindingId Earlier, uint64_t Times) = 0;
  /// Says why a launch of Kernel, or else something other, was not checked.
  virtual void gap(const std::string &Text, const std::string &Kernel) = 0;
  /// Says why a launch of Kernel was checked only by comparing bytes.
  virtual void remark(const std::string &Text, const std::string &Kernel) = 0;
  /// Moves a launch from one count to another, or into or out of them all.
  virtual void count(SiteId Site, std::optional<Coverage> From,
                     std::optional<Coverage> To) = 0;
};

} // namespace ttidy::sanitizer

#endif
