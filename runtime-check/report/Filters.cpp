#include "runtime-check/report/Filters.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <fnmatch.h>
#include <memory>
#include <regex.h>
#include <stdexcept>

namespace ttidy::sanitizer {

static std::vector<std::string> split(std::string_view Text, char Separator) {
  std::vector<std::string> Parts;
  for (size_t Begin = 0; Begin <= Text.size();) {
    const size_t End = std::min(Text.find(Separator, Begin), Text.size());
    Parts.emplace_back(trimmed(Text.substr(Begin, End - Begin)));
    Begin = End + 1;
  }
  return Parts;
}

static bool globMatches(const std::string &Glob, std::string_view Text) {
  return fnmatch(Glob.c_str(), std::string(Text).c_str(), 0) == 0;
}

static RuleSet rulesMatching(const std::string &Glob) {
  RuleSet Matched;
  for (size_t I = 0; I < Matched.size(); ++I)
    Matched[I] = globMatches(Glob, Rules[I].Name);
  if (Matched.none())
    throw std::invalid_argument(concat("'", Glob, "' matches no rule"));
  return Matched;
}

RuleSet applyChecks(RuleSet Enabled, std::string_view Globs) {
  for (const std::string &Glob : split(Globs, ','))
    if (Glob.starts_with('-'))
      Enabled &= ~rulesMatching(Glob.substr(1));
    else if (!Glob.empty())
      Enabled |= rulesMatching(Glob);
  return Enabled;
}

static std::function<bool(const std::string &)>
regexTest(const std::string &Pattern) {
  regex_t Compiled;
  if (regcomp(&Compiled, Pattern.c_str(), REG_EXTENDED | REG_NOSUB))
    throw std::invalid_argument(
        concat("'", Pattern, "' is not a regular expression"));
  const std::shared_ptr<regex_t> Regex(new regex_t(Compiled), [](regex_t *R) {
    regfree(R);
    delete R;
  });
  return [Regex](const std::string &Name) {
    return regexec(Regex.get(), Name.c_str(), 0, nullptr, 0) == 0;
  };
}

KernelFilter::KernelFilter(const std::vector<std::string> &Patterns) {
  for (const std::string &List : Patterns)
    for (const std::string &Pattern :
         List.starts_with("regex=") ? std::vector{List} : split(List, ',')) {
      const size_t Equals = Pattern.find('=');
      const std::string Key =
          Equals == std::string::npos ? "kns" : Pattern.substr(0, Equals);
      const std::string Value = Pattern.substr(Equals + 1);
      if (Value.empty())
        throw std::invalid_argument("a kernel filter is empty");
      if (Key == "kne" || Key == "kernel_name")
        Tests.emplace_back(
            [Value](const std::string &Name) { return Name == Value; });
      else if (Key == "kns" || Key == "kernel_substring")
        Tests.emplace_back(
            [Value](const std::string &Name) { return contains(Name, Value); });
      else if (Key == "regex")
        Tests.push_back(regexTest(Value));
      else
        throw std::invalid_argument(
            concat("'", Key, "' is none of kne, kns and regex"));
    }
}

bool KernelFilter::matches(const std::string &Name) const {
  return std::ranges::any_of(Tests,
                             [&](const auto &Test) { return Test(Name); });
}

std::vector<Suppression> parseSuppressions(std::string_view Text) {
  if (Text.starts_with("\xef\xbb\xbf"))
    Text.remove_prefix(3);
  if (Text.find('\0') != std::string_view::npos)
    throw std::invalid_argument("line 1: this is not UTF-8 text");
  std::vector<Suppression> Suppressions;
  unsigned Number = 0;
  for (const std::string &Line : split(Text, '\n')) {
    ++Number;
    if (Line.empty() || Line.starts_with('#'))
      continue;
    try {
      const size_t Colon = std::min(Line.find(':'), Line.size() - 1);
      const Suppression S{std::string(trimmed(Line.substr(0, Colon))),
                          std::string(trimmed(Line.substr(Colon + 1)))};
      if (S.Pattern.empty())
        throw std::invalid_argument("expected RULE:PATTERN");
      rulesMatching(S.RuleGlob);
      Suppressions.push_back(S);
    } catch (const std::invalid_argument &Error) {
      throw std::invalid_argument(concat("line ", Number, ": ", Error.what()));
    }
  }
  return Suppressions;
}

static bool covers(const Suppression &S, const Finding &F) {
  const auto Matches = [&](const std::string &Text) {
    return !Text.empty() && (Text == S.Pattern || globMatches(S.Pattern, Text));
  };
  const auto InFrames = [&](const Note &N) {
    return std::ranges::any_of(N.Frames, [&](const Frame &At) {
      return Matches(At.Function) || Matches(At.File) ||
             Matches(At.File.substr(At.File.rfind('/') + 1));
    });
  };
  return globMatches(S.RuleGlob, nameOf(F.Broken)) &&
         (Matches(F.Kernel) || InFrames(F.Warning) ||
          std::ranges::any_of(F.Notes, InFrames));
}

void suppress(Results &All, const std::vector<Suppression> &Suppressions) {
  All.Suppressed += std::erase_if(All.Findings, [&](const Finding &F) {
    return std::ranges::any_of(
        Suppressions, [&](const Suppression &S) { return covers(S, F); });
  });
}

} // namespace ttidy::sanitizer
