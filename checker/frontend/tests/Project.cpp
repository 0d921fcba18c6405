#include "checker/frontend/tests/Project.h"
#include "checker/frontend/job/Flags.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"
#include "gtest/gtest.h"

namespace ttidy::frontend {

namespace fs = llvm::sys::fs;

Project::Project() {
  llvm::SmallString<128> Root;
  EXPECT_FALSE(fs::createUniqueDirectory("frontend-test", Root));
  Job.Directory = Job.ProjectRoot = Root.str();
}

Project::~Project() { EXPECT_FALSE(fs::remove_directories(Job.Directory)); }

std::string Project::write(llvm::StringRef Name, llvm::StringRef Text) const {
  std::string Path = Job.Directory + "/" + Name.str();
  std::error_code Failure =
      fs::create_directories(llvm::sys::path::parent_path(Path));
  llvm::raw_fd_ostream(Path, Failure) << Text;
  EXPECT_FALSE(Failure);
  return Path;
}

ir::Module Project::compile(llvm::StringRef Text, llvm::StringRef Name) {
  Job.Path = write(Name, Text);
  llvm::Expected<ir::Module> Module = frontend::compile(Job);
  if (Module)
    return std::move(*Module);
  ADD_FAILURE() << llvm::toString(Module.takeError());
  return {};
}

std::vector<std::string> obstacles(const ir::Module &Module) {
  std::vector<std::string> Lines;
  Lines.reserve(Module.Obstacles.size());
  for (const ir::Obstacle &Each : Module.Obstacles)
    Lines.push_back(std::to_string(Each.Loc.Line) + ": " + Each.Detail);
  return Lines;
}

std::vector<std::string> callees(const ir::Module &Module,
                                 llvm::StringRef Name) {
  std::vector<std::string> Names;
  for (const ir::Function &Function : Module.Functions)
    if (Function.Name == Name)
      for (const ir::Instruction &Step : Function.Body)
        if ((Step.Code == ir::Opcode::Call ||
             Step.Code == ir::Opcode::Launch) &&
            Step.Operands[0].Kind == ir::OperandKind::Function)
          Names.push_back(Module.Functions[Step.Operands[0].Index].Name);
  return Names;
}

std::vector<std::string> reached(const ir::Module &Module,
                                 llvm::StringRef Name) {
  std::vector<std::string> Names = {Name.str()};
  for (size_t Next = 0; Next < Names.size(); ++Next)
    for (std::string &Callee : callees(Module, Names[Next]))
      if (!llvm::is_contained(Names, Callee))
        Names.push_back(std::move(Callee));
  return Names;
}

bool hasToolkit(llvm::StringRef Path, unsigned Version) {
  std::optional<Flags> Given =
      llvm::expectedToOptional(readFlags({.CudaPath = Path.str()}));
  return Given && Given->ToolkitVersion >= Version;
}

} // namespace ttidy::frontend
