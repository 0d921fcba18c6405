// Writes out what the repairs tell the next parse.
#include "checker/cuda/Headers.h"
#include "checker/frontend/parse/Frameworks.h"
#include "checker/frontend/repair/Repairs.h"
#include "llvm/Support/FormatVariadic.h"

namespace ttidy::frontend {

using llvm::StringRef;

/// Stand-in constants count up from here, so that case labels differ.
constexpr unsigned FirstConstant = 32;

std::string Repairs::prelude() const {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  if (UsesRealLibrary)
    Out << "#define __TT_REAL_LIBRARY\n";
  for (const std::string &Name : Hidden)
    Out << "#define " << Name << " __tt_hidden_" << Name << "\n";
  if (Lang == Language::Cuda)
    Out << "#include \"parts/prelude.h\"\n";
  for (const std::string &Name : Hidden)
    Out << "#undef " << Name << "\n";
  return Text;
}

std::string Repairs::preamble() const {
  std::string Text = prelude();
  llvm::raw_string_ostream Out(Text);
  if (UsesOwnFrameworks)
    Out << "#define " << OwnHeadersMacro << "\n";
  for (const auto &Entry : Headers)
    Out << "#if __has_include(<" << Entry.first << ">)\n#include <"
        << Entry.first << ">\n#endif\n";
  if (Guesses.empty() && !HasUnknownType)
    return Text;

  if (Lang != Language::C) {
    auto Declare = [&](StringRef Class, const std::set<std::string> &Names) {
      Out << "struct " << Class << " {\n";
      for (const std::string &Name : Names)
        Out << "#ifndef " << Name << "\nstatic __tt_unknown " << Name
            << ";\n#endif\n";
      Out << "};\n";
    };
    Out << "struct __tt_unknown;\n";
    // Every name that the program selects with `.` or `->`.
    Declare("__tt_members", Members);
    Declare("__tt_inherited", InheritedMembers);
    Out << "#include \"parts/unknown.h\"\n";
  }
  unsigned Ordinal = 0;
  // With `using namespace a`, a program writes one type as `a::B` and as `B`.
  std::string Synonyms;
  for (const auto &[Name, Known] : Guesses) {
    if (const auto Plain = Guesses.find(Known.Unqualified);
        Known.As == Shape::Type && Known.Alias.empty() &&
        Plain != Guesses.end() && Plain->second.As == Shape::Type) {
      Synonyms += "typedef " + Plain->first + " " + Name + ";\n";
      continue;
    }
    Out << "#ifndef " << Name << "\n";
    if (Known.As == Shape::Type && !Known.Alias.empty())
      Out << "typedef " << Known.Alias << " " << Name << ";";
    else if (Known.Customary.empty())
      Out << declare(Name, Known.As, Lang,
                     Known.As == Shape::Constant ? FirstConstant + Ordinal++
                                                 : 0,
                     Known.IsTaken);
    else
      Out << llvm::formatv(/*Validate=*/false, Known.Customary.str().c_str(),
                           Name);
    Out << "\n#endif\n";
  }
  return Text + Synonyms;
}

} // namespace ttidy::frontend
