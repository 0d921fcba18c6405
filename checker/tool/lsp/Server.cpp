#include "checker/tool/lsp/Server.h"
#include "checker/base/Archive.h"
#include "checker/report/Display.h"
#include "checker/tool/RulePages.h"
#include "checker/tool/lsp/BackgroundTask.h"
#include "checker/tool/lsp/Review.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LSP/Transport.h"
#include <list>
#include <poll.h>
#include <set>
#include <unistd.h>

namespace ttidy::tool::lsp {

using namespace llvm;

using json::Array;
using json::Object;
using namespace llvm::lsp;

namespace {

/// Parameters that LLVM has no type for.
struct AnyParams {
  Object Fields;
};

bool fromJSON(const json::Value &Value, AnyParams &Result, json::Path) {
  if (const Object *Fields = Value.getAsObject())
    Result.Fields = *Fields;
  return true;
}

/// Lets other work go on until a message comes, so that no thread is needed: a
/// process that has threads can't safely fork.
class PatientInput : public JSONTransportInput {
public:
  PatientInput(std::function<void()> AwaitInput, std::string &Latest)
      : AwaitInput(std::move(AwaitInput)), Latest(Latest) {
    // What a buffer holds is hidden from `poll`.
    setvbuf(stdin, nullptr, _IONBF, 0);
  }

  bool hasError() const override { return File.hasError(); }
  bool isEndOfInput() const override { return File.isEndOfInput(); }
  LogicalResult readDelimitedMessage(std::string &) override {
    return failure();
  }
  LogicalResult readStandardMessage(std::string &Text) override {
    AwaitInput();
    LogicalResult Result = File.readStandardMessage(Text);
    Latest = Text;
    return Result;
  }

private:
  JSONTransportInputOverFile File{stdin};
  std::function<void()> AwaitInput;
  std::string &Latest;
};

class Server {
public:
  explicit Server(CommandLine Call) : Call(std::move(Call)) {
    Handler.method("initialize", this, &Server::initialize);
    Handler.method("shutdown", this, &Server::shutDown);
    Handler.method("textDocument/hover", this, &Server::hover);
    Handler.method("textDocument/codeAction", this, &Server::offerFixes);
    Handler.notification("textDocument/didOpen", this, &Server::open);
    Handler.notification("textDocument/didChange", this, &Server::change);
    Handler.notification("textDocument/didClose", this, &Server::close);
    Handler.notification("textDocument/didSave", this, &Server::searchAgain);
    Handler.notification("workspace/didChangeWatchedFiles", this,
                         &Server::searchAgain);
    Handler.notification("$/cancelRequest", this, &Server::cancel);
  }

  /// Whether it ended as the protocol asks.
  bool run() { return !errorToBool(Transport.run(Handler)) && IsShutDown; }

private:
  /// A request for fixes that waits for the check.
  struct Waiting {
    json::Value Id;
    CodeActionParams Asked;
    Callback<json::Value> Reply;
  };

  void initialize(const AnyParams &Params, Callback<json::Value> Reply) {
    const Array *Folders = Params.Fields.getArray("workspaceFolders");
    const Object *First =
        Folders && !Folders->empty() ? Folders->front().getAsObject() : nullptr;
    const StringRef Uri =
        (First ? First->getString("uri") : Params.Fields.getString("rootUri"))
            .value_or("");
    if (auto Root = expectedToOptional(URIForFile::fromURI(Uri));
        Root && !sys::fs::set_current_path(Root->file())) {
      Call.Asked.WorkingDirectory = Root->file();
      if (Call.Asked.Paths.empty() && Call.Asked.Database.empty())
        Call.Asked.Paths = {"."};
    }
    Object Sync{{"openClose", true},
                {"change", static_cast<int>(TextDocumentSyncKind::Full)},
                {"save", true}};
    Reply(Object{{"serverInfo", Object{{"name", "texture-tidy"},
                                       {"version", TEXTURE_TIDY_VERSION}}},
                 {"capabilities",
                  Object{{"textDocumentSync", std::move(Sync)},
                         {"hoverProvider", true},
                         {"codeActionProvider",
                          Object{{"codeActionKinds", Array{"quickfix"}}}}}}});
  }

  void shutDown(const AnyParams &, Callback<json::Value> Reply) {
    outdate();
    IsShutDown = true;
    Reply(nullptr);
  }

  void open(const DidOpenTextDocumentParams &Params) {
    Open[Params.textDocument.uri.file().str()] = {Params.textDocument.text,
                                                  Params.textDocument.version};
    searchAgain({});
  }

  void change(const DidChangeTextDocumentParams &Params) {
    auto Known = Open.find(Params.textDocument.uri.file().str());
    if (Known == Open.end() || failed(TextDocumentContentChangeEvent::applyTo(
                                   Params.contentChanges, Known->second.Text)))
      return;
    Known->second.Version = Params.textDocument.version;
    outdate();
  }

  void close(const DidCloseTextDocumentParams &Params) {
    Open.erase(Params.textDocument.uri.file().str());
    searchAgain({});
  }

  void searchAgain(const AnyParams &) {
    Paths.reset();
    outdate();
  }

  void outdate() {
    Running.reset();
    IsOutdated = true;
    for (Waiting &Each : std::exchange(Requests, {}))
      Each.Reply(make_error<LSPError>("a file has changed",
                                      ErrorCode::ContentModified));
  }

  void cancel(const AnyParams &Params) {
    const json::Value *Id = Params.Fields.get("id");
    auto Found = find_if(
        Requests, [&](const Waiting &Each) { return Id && Each.Id == *Id; });
    if (Found == Requests.end())
      return;
    Found->Reply(
        make_error<LSPError>("cancelled", ErrorCode::RequestCancelled));
    Requests.erase(Found);
  }

  void hover(const TextDocumentPositionParams &Params,
             Callback<json::Value> Reply) {
    const Position At = Params.position;
    for (const Remark &Each : Remarks)
      if (std::optional<StringRef> Page = findRulePage(Each.Rule);
          Page && Each.File == Params.textDocument.uri.file() &&
          Each.Line == At.line && Each.First <= At.character &&
          At.character < Each.End) {
        Reply(Object{
            {"contents", MarkupContent{MarkupKind::Markdown, Page->str()}}});
        return;
      }
    Reply(nullptr);
  }

  void offerFixes(const CodeActionParams &Asked, Callback<json::Value> Reply) {
    if (IsOutdated && !IsShutDown) {
      // LLVM doesn't tell a handler the request's id.
      json::Value Message = cantFail(json::parse(LatestMessage));
      Requests.push_back(
          {(*Message.getAsObject())["id"], Asked, std::move(Reply)});
      return;
    }
    Array Actions;
    for (const Remark &Each : Remarks)
      if (!Each.Action.empty() && Each.File == Asked.textDocument.uri.file() &&
          Asked.range.start.line <= Each.Line &&
          Each.Line <= Asked.range.end.line)
        Actions.push_back(cantFail(json::parse(Each.Action)));
    Reply(std::move(Actions));
  }

  /// A check starts only when no message waits, so a burst of edits makes one.
  void awaitInput() {
    while (true) {
      const bool IsDue = IsOutdated && !Running && !IsShutDown;
      pollfd Sources[] = {{STDIN_FILENO, POLLIN, 0},
                          {Running ? Running->descriptor() : -1, POLLIN, 0}};
      poll(Sources, std::size(Sources), IsDue ? 0 : -1);
      if (Sources[0].revents)
        return;
      if (IsDue)
        Running.emplace([&] { return encode(review(Call, Open, Paths)); });
      if (Running && (Running->descriptor() < 0 ||
                      (Sources[1].revents && !Running->readMore())))
        finish(decode<Review>(Running->output())
                   .value_or(Review{"the check ended without a result"}));
    }
  }

  void finish(Review Result) {
    Running.reset();
    IsOutdated = false;
    if (Result.Refusal.empty())
      Paths = std::move(Result.Paths);
    else if (Result.Refusal != Refusal)
      Transport.notify(
          "window/showMessage",
          Object{{"type", static_cast<int>(MessageType::Error)},
                 {"message", "texture-tidy: " + validUTF8(Result.Refusal)}});
    Refusal = std::move(Result.Refusal);
    publish(std::move(Result.Remarks));
    for (Waiting &Each : std::exchange(Requests, {}))
      offerFixes(Each.Asked, std::move(Each.Reply));
  }

  void publish(std::vector<Remark> New) {
    // An empty list clears what a file had.
    std::map<std::string, Array> ByFile;
    for (const Remark &Each : Remarks)
      ByFile.try_emplace(Each.File);
    for (const std::string &File : make_first_range(Open))
      ByFile.try_emplace(File);
    Remarks = std::move(New);
    for (const Remark &Each : Remarks)
      ByFile[Each.File].push_back(cantFail(json::parse(Each.Diagnostic)));
    for (auto &[File, Diagnostics] : ByFile) {
      std::optional<URIForFile> Uri =
          expectedToOptional(URIForFile::fromFile(File));
      if (!Uri)
        continue;
      Object Params{{"uri", *Uri}, {"diagnostics", std::move(Diagnostics)}};
      if (auto Buffer = Open.find(File); Buffer != Open.end())
        Params["version"] = Buffer->second.Version;
      Transport.notify("textDocument/publishDiagnostics", std::move(Params));
    }
  }

  CommandLine Call;
  std::string LatestMessage;
  JSONTransport Transport{
      std::make_unique<PatientInput>([this] { awaitInput(); }, LatestMessage),
      outs()};
  MessageHandler Handler{Transport};
  Documents Open;
  std::optional<std::vector<std::string>>
      Paths; ///< Unset until they are searched for.
  std::optional<BackgroundTask> Running;
  std::list<Waiting> Requests;
  std::vector<Remark> Remarks;
  std::string Refusal;
  bool IsOutdated = false;
  bool IsShutDown = false;
};

} // namespace

ExitStatus serve(CommandLine Call) {
  // The protocol asks for 1 if the editor ends it without a shutdown.
  return Server(std::move(Call)).run() ? Finished : WarningsWereErrors;
}

} // namespace ttidy::tool::lsp
