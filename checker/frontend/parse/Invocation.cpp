#include "checker/frontend/parse/Invocation.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/parse/Inventory.h"
#include "checker/source/Observations.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/Stack.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace ttidy::frontend {

using namespace clang;

constexpr llvm::StringLiteral PrecompiledPath =
    "/texture-tidy-builtin/precompiled.pch";

namespace {

/// Complaints about what nvcc allows, after which the syntax tree is whole.
constexpr unsigned HarmlessErrors[] = {
    // `__device__ __shared__` in a kernel.
    diag::err_cuda_nonstatic_constdev,
    // MSVC's `_asm int 3`.
    diag::err_msasm_unable_to_create_target,
    diag::err_ref_bad_target_global_initializer,
    diag::err_cuda_device_exceptions,
    // The use of an instantiation that was put off.
    diag::err_undefined_internal_type,
    diag::err_typename_missing,
    diag::err_template_spec_needs_header,
    diag::err_member_extra_qualification,
    // `override` of what a missing base class declares.
    diag::err_function_marked_override_not_overriding,
    diag::override_keyword_only_allowed_on_virtual_member_functions,
    // `using namespace` of what a missing header declares.
    diag::err_expected_namespace_name,
};

class ErrorRecorder : public DiagnosticConsumer {
public:
  explicit ErrorRecorder(std::vector<CompileError> &Errors) : Errors(Errors) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level == DiagnosticsEngine::Note) {
      if (Recording && Info.getLocation().isValid())
        Errors.back().Notes.push_back(
            {Info.getID(), Info.getLocation(), wantedBy(Info)});
      return;
    }
    Recording = Level >= DiagnosticsEngine::Error &&
                !llvm::is_contained(HarmlessErrors, Info.getID());
    if (!Recording)
      return;
    llvm::SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Errors.push_back({Info.getID(), Info.getLocation(), Message.str().str(),
                      Level == DiagnosticsEngine::Fatal});
    readArguments(Info, Errors.back());
    Errors.back().Wants = wantedBy(Info);
  }

private:
  std::vector<CompileError> &Errors;
  bool Recording = false;
};

} // namespace

bool jumpsPastDeclaration(const CompileError &Error) {
  return Error.Id == diag::err_goto_into_protected_scope ||
         Error.Id == diag::err_switch_into_protected_scope;
}

static IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withBuiltins(const ParseRequest &Request) {
  auto Builtins = cuda::makeHeaderFileSystem();
  auto AddHeader = [&](StringRef Path, StringRef Text) {
    Builtins->addFile(Path, 0,
                      llvm::MemoryBuffer::getMemBufferCopy(
                          ("#pragma clang system_header\n" + Text).str()));
  };
  AddHeader(PreamblePath, Request.Preamble);
  AddHeader(FixedPartPath, Request.FixedPart);
  Builtins->addFile(EmptyFilePath, 0, llvm::MemoryBuffer::getMemBuffer(""));
  Builtins->addFile(
      PrecompiledPath, 0,
      llvm::MemoryBuffer::getMemBuffer(Request.Precompiled, "",
                                       /*RequiresNullTerminator=*/false));
  auto Both =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(Request.Files);
  Both->pushOverlay(std::move(Builtins));
  return Both;
}

static llvm::Expected<std::shared_ptr<CompilerInvocation>>
makeInvocation(const ParseRequest &Request) {
  std::vector<std::string> Line =
      commandLine(Request.Given, Request.Lang, Request.Side, Request.Job.Path);
  std::vector<const char *> Words;
  Words.reserve(Line.size());
  for (const std::string &Word : Line)
    Words.push_back(Word.c_str());

  std::vector<CompileError> Errors;
  ErrorRecorder Recorder(Errors);
  DiagnosticOptions DiagnosticOpts;
  CreateInvocationOptions Options;
  Options.VFS = source::observed(llvm::vfs::getRealFileSystem());
  Options.Diags = CompilerInstance::createDiagnostics(
      *Options.VFS, DiagnosticOpts, &Recorder, /*ShouldOwnClient=*/false);
  Options.RecoverOnError = true;
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Words, Options);
  if (!Invocation)
    return llvm::createStringError(
        "Clang rejects the flags: " +
        (Errors.empty() ? "" : Errors.front().Message));

  Invocation->getFrontendOpts().DisableFree = false;
  // The one effect of this option on CUDA: device code may call host functions,
  // as nvcc allows for the C library, constexpr functions and unused templates.
  Invocation->getLangOpts().HIPStdPar = Request.Lang == Language::Cuda;
  // nvcc has its own idea of which constructors a device variable may have.
  Invocation->getLangOpts().GPUAllowDeviceInit = Request.Lang == Language::Cuda;
  // Lets device code launch kernels.
  Invocation->getLangOpts().GPURelocatableDeviceCode =
      Request.Lang == Language::Cuda;
  PreprocessorOptions &Preprocessor = Invocation->getPreprocessorOpts();
  Preprocessor.Includes = {PreamblePath.str()};
  llvm::append_range(Preprocessor.Includes, Request.Given.ForcedIncludes);
  if (!Request.Precompiled.empty()) {
    Preprocessor.ImplicitPCHInclude = PrecompiledPath;
    // Clang's test goes by dates, and rejects flags that we know not to matter.
    Preprocessor.DisablePCHOrModuleValidation =
        DisableValidationForModuleKind::PCH;
    Preprocessor.AllowPCHWithCompilerErrors = true;
  }
  return Invocation;
}

llvm::Expected<std::unique_ptr<CompilerInstance>>
makeCompiler(const ParseRequest &Request, std::vector<CompileError> &Errors) {
  noteBottomOfStack();
  auto Invocation = makeInvocation(Request);
  if (!Invocation)
    return Invocation.takeError();
  auto Compiler = std::make_unique<CompilerInstance>(std::move(*Invocation));
  Compiler->setVirtualFileSystem(withBuiltins(Request));
  Compiler->createDiagnostics(new ErrorRecorder(Errors));
  return Compiler;
}

llvm::Error start(CompilerInstance &Compiler, FrontendAction &Action,
                  const std::vector<CompileError> &Errors) {
  const auto &Inputs = Compiler.getFrontendOpts().Inputs;
  if (Compiler.createTarget() && !Inputs.empty() &&
      Action.BeginSourceFile(Compiler, Inputs.front()))
    return llvm::Error::success();
  return llvm::createStringError(
      "Clang could not start: " +
      (Errors.empty() ? "" : Errors.front().Message));
}

} // namespace ttidy::frontend
