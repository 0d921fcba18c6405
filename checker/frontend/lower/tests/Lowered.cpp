#include "checker/frontend/lower/tests/Lowered.h"
#include "checker/frontend/Frontend.h"
#include "checker/ir/Printer.h"
#include "checker/ir/Verifier.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include <gtest/gtest.h>

using llvm::StringRef;

namespace ttidy::frontend {

Lowered::Lowered(StringRef Source, StringRef Extension,
                 std::vector<std::string> Flags) {
  llvm::SmallString<128> Path;
  int Descriptor = 0;
  if (std::error_code Failure = llvm::sys::fs::createTemporaryFile(
          "lower", Extension, Descriptor, Path)) {
    ADD_FAILURE() << Failure.message();
    return;
  }
  llvm::FileRemover Remover(Path);
  llvm::raw_fd_ostream(Descriptor, /*shouldClose=*/true) << Source;
  llvm::Expected<ir::Module> Result =
      compile({.Path = Path.str().str(),
               .Directory = llvm::sys::path::parent_path(Path).str(),
               .Flags = std::move(Flags)});
  if (!Result) {
    ADD_FAILURE() << llvm::toString(Result.takeError());
    return;
  }
  M = std::move(*Result);
  EXPECT_EQ(llvm::toString(ir::verify(M)), "");
}

template <typename Entity>
static const Entity &named(const std::vector<Entity> &All, StringRef Name) {
  for (const Entity &Candidate : All)
    if (Candidate.Name == Name)
      return Candidate;
  ADD_FAILURE() << "nothing is named " << Name.str();
  static const Entity Missing;
  return Missing;
}

const ir::Function &Lowered::function(StringRef Name) const {
  return named(M.Functions, Name);
}

const ir::Global &Lowered::global(StringRef Name) const {
  return named(M.Globals, Name);
}

std::vector<ir::Instruction> Lowered::all(StringRef Function,
                                          ir::Opcode Code) const {
  std::vector<ir::Instruction> Found;
  for (const ir::Instruction &I : function(Function).Body)
    if (I.Code == Code)
      Found.push_back(I);
  return Found;
}

std::vector<std::string> Lowered::text(StringRef Function,
                                       ir::Opcode Code) const {
  std::vector<std::string> Lines;
  for (ir::Instruction &I : all(Function, Code)) {
    I.Result = ir::NoIndex;
    llvm::raw_string_ostream OS(Lines.emplace_back());
    ir::print(M, function(Function), I, OS);
  }
  return Lines;
}

} // namespace ttidy::frontend
