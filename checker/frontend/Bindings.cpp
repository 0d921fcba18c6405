#include "checker/frontend/Bindings.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using llvm::StringRef;

/// In the lines that follow the directive on \p Line, up to the next branch.
static bool declaresBinding(StringRef Path, uint32_t Line) {
  auto Text = llvm::expectedToOptional(readSourceText(Path));
  if (!Text)
    return false;
  static const llvm::Regex Ends("^[ \t]*#[ \t]*(endif|el)");
  static const llvm::Regex Declares("(Texture|Surface)Binding *<");
  const std::vector<StringRef> Lines = splitLines((*Text)->getBuffer());
  return llvm::any_of(
      llvm::ArrayRef(Lines)
          .drop_front(std::min<size_t>(Line, Lines.size()))
          .take_until([](StringRef Each) { return Ends.match(Each); }),
      [](StringRef Each) { return Declares.match(Each); });
}

std::optional<CompileJob> withBindingsSwitchedOn(const CompileJob &Job,
                                                 const ir::Module &Parsed) {
  if (llvm::any_of(Job.Flags, [](StringRef Flag) {
        return Flag.starts_with("-D") || Flag.starts_with("-U");
      }))
    return std::nullopt;
  static const llvm::Regex Switch(
      "^#if(def)?[ \t(]+(defined[ \t(]+)?([A-Za-z][A-Za-z0-9_]*)[ \t)]*$");
  CompileJob Switched = Job;
  for (const ir::Obstacle &Each : Parsed.Obstacles)
    if (llvm::SmallVector<StringRef, 4> Parts;
        Each.What == ir::Obstacle::Kind::InactiveCode &&
        Switch.match(Each.Detail, &Parts) &&
        declaresBinding(Parsed.Files[Each.Loc.File].Path, Each.Loc.Line))
      Switched.Flags.push_back(("-D" + Parts[3] + "=1").str());
  if (Switched.Flags == Job.Flags)
    return std::nullopt;
  return Switched;
}

} // namespace ttidy::frontend
