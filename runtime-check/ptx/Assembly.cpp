#include "runtime-check/ptx/Assembly.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <sstream>

namespace ttidy::sanitizer::ptx {

/// These change neither what is computed nor what a load may see.
static bool isHarmless(std::string_view Option) {
  static constexpr std::string_view Starts[] = {"v",          "w",
                                                "W",          "generate-line",
                                                "lineinfo",   "compile-only",
                                                "dont-merge", "return-at",
                                                "suppress-",  "disable-w",
                                                "uumn",       "split-compile"};
  return Option == "c" || std::ranges::any_of(Starts, [&](std::string_view S) {
           return Option.starts_with(S);
         });
}

Assembly assemblyOf(const Module &M, std::string_view Options) {
  std::string Spaced(Options);
  std::ranges::replace(Spaced, '=', ' ');
  std::istringstream Words(Spaced);
  Assembly A;
  bool Debugs = M.IsForDebugging;
  const auto Next = [&] {
    std::string Word;
    Words >> Word;
    return Word;
  };
  for (std::string Word; Words >> Word;) {
    const size_t Dashes = std::min(Word.find_first_not_of('-'), Word.size());
    const std::string Name = Word.substr(Dashes);
    if (!Dashes || isHarmless(Name))
      continue;
    if (Name == "g" || Name == "device-debug")
      Debugs = true;
    else if (Name == "fmad")
      A.Fuses = Next() != "false";
    else if (Name == "maxrregcount")
      A.Registers = leadingNumber(Next());
    else if (Name == "O" || Name == "opt-level")
      A.Level = leadingNumber(Next());
    else if (Name.size() == 2 && Name[0] == 'O')
      A.Level = leadingNumber(Name.substr(1));
    else
      throw Unsupported(concat("it was assembled with ", Word));
  }
  if (Debugs && !A.Level)
    A.Level = 0;
  A.Fuses &= A.Level != 0U;
  return A;
}

} // namespace ttidy::sanitizer::ptx
