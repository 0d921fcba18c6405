#include "checker/frontend/parse/SameTokens.h"
#include "checker/frontend/parse/Directives.h"
#include "checker/frontend/parse/Invocation.h"
#include "checker/frontend/parse/Versions.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using namespace clang;

namespace {

class TokenStream {
public:
  explicit TokenStream(const ParseRequest &Request)
      : Compiler(llvm::expectedToOptional(makeCompiler(Request, Errors))
                     .value_or(nullptr)),
        IsOpen(Compiler &&
               !llvm::errorToBool(start(*Compiler, Action, Errors))) {
    if (!IsOpen)
      return;
    Preprocessor &PP = Compiler->getPreprocessor();
    watchDirectives(PP, Request.Job, Seen);
    poseAsHostCompiler(PP, Request.Given);
    PP.IgnorePragmas();
    PP.EnterMainSourceFile();
  }
  TokenStream(const TokenStream &) = delete;
  TokenStream &operator=(const TokenStream &) = delete;
  ~TokenStream() {
    if (IsOpen)
      Action.EndSourceFile();
  }

  std::pair<tok::TokenKind, StringRef> next() {
    Token Next;
    Compiler->getPreprocessor().Lex(Next);
    if (Next.is(tok::identifier))
      return {Next.getKind(), Next.getIdentifierInfo()->getName()};
    if (Next.isLiteral() && Next.getLiteralData())
      return {Next.getKind(), {Next.getLiteralData(), Next.getLength()}};
    return {Next.getKind(), ""};
  }

  bool isOpen() const { return IsOpen; }
  auto troubles() const {
    return std::pair(Errors.size(), Seen.MissingHeaders);
  }

private:
  std::vector<CompileError> Errors;
  Preprocessing Seen;
  std::unique_ptr<CompilerInstance> Compiler;
  /// One that only preprocesses would not take the precompiled headers.
  SyntaxOnlyAction Action;
  bool IsOpen;
};

} // namespace

bool readsTheSameOnDevice(const ParseRequest &Host) {
  const llvm::TimeTraceScope Span("Compare the passes");
  ParseRequest Device = Host;
  for (const auto &[Name, Value] : deviceMacros(Host.Given))
    Device.Preamble.insert(
        0, (llvm::Twine("#define ") + Name + " " + Value + "\n").str());
  TokenStream First(Host);
  TokenStream Second(Device);
  if (!First.isOpen() || !Second.isOpen())
    return false;
  for (auto Next = First.next(); Next == Second.next(); Next = First.next())
    if (Next.first == tok::eof)
      return First.troubles() == Second.troubles();
  return false;
}

} // namespace ttidy::frontend
