#include "checker/frontend/Frontend.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/Directives.h"
#include "checker/frontend/lower/Lower.h"
#include "llvm/Support/Path.h"

namespace ttidy::frontend {

static uint32_t addFile(ir::Module &Module, llvm::StringRef Path) {
  auto Known = llvm::find_if(
      Module.Files, [&](const ir::File &File) { return File.Path == Path; });
  if (Known != Module.Files.end())
    return Known - Module.Files.begin();
  Module.Files.push_back({Path.str()});
  return Module.Files.size() - 1;
}

llvm::Expected<ir::Module> compile(const CompileJob &Job) {
  llvm::Expected<Flags> Given = readFlags(Job);
  if (!Given)
    return Given.takeError();
  ParseRequest Request{Job, *Given,
                       llvm::makeIntrusiveRefCnt<SourceFiles>(Job.Directory)};
  llvm::Expected<llvm::StringRef> Text = Request.Files->text(Job.Path);
  if (!Text)
    return Text.takeError();
  if (!llvm::sys::path::extension(Job.Path).starts_with_insensitive(".cu") &&
      !holdsKernels(*Text))
    Request.Lang = Language::Cxx;
  else
    Request.Preamble = "#include \"parts/prelude.h\"\n";
  auto Unit = ParsedUnit::parse(Request);
  if (!Unit)
    return Unit.takeError();
  std::vector<clang::SourceLocation> Errors;
  for (const CompileError &Error : (*Unit)->Errors)
    Errors.push_back(Error.Loc);
  ir::Module Module = lower((*Unit)->context(), Errors);
  Module.Path = Job.Path;
  for (const std::string &Path : (*Unit)->Seen.UserFiles)
    addFile(Module, Path);
  auto Add = [&](ir::Obstacle::Kind Kind, const Remark &What) {
    Module.Obstacles.push_back(
        {Kind,
         {addFile(Module, What.Where.Path), What.Where.Line, What.Where.Column},
         What.Detail});
  };
  for (const Remark &Missing : (*Unit)->Seen.MissingHeaders)
    Add(ir::Obstacle::Kind::MissingHeader, Missing);
  for (const CompileError &Error : (*Unit)->Errors)
    if (Error.Loc.isValid())
      Add(ir::Obstacle::Kind::CompileError,
          {placeOf((*Unit)->sources(), Error.Loc), Error.Message});
  return Module;
}

} // namespace ttidy::frontend
