#include "checker/frontend/lower/Names.h"
#include "checker/cuda/Headers.h"

using namespace clang;

namespace ttidy::frontend {

static std::string ownName(const NamedDecl *D) {
  if (const auto *Tag = dyn_cast<TagDecl>(D); Tag && !Tag->getIdentifier()) {
    if (const TypedefNameDecl *Alias = Tag->getTypedefNameForAnonDecl())
      return Alias->getNameAsString();
    const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
    return Class && Class->isLambda() ? "(lambda)" : "(unnamed)";
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    return ownName(Constructor->getParent());
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(D))
    return "~" + ownName(Destructor->getParent());
  return D->getNameAsString();
}

static bool hasCName(const NamedDecl *D) {
  if (!D->getASTContext().getLangOpts().CPlusPlus)
    return true;
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->isExternC() || Function->isMain();
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable && Variable->isExternC();
}

std::string plainName(const NamedDecl *D) {
  std::string Name = ownName(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (hasCName(D) || (Variable && Variable->isLocalVarDecl()))
    return Name;
  for (const DeclContext *Scope = D->getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const auto *Named = dyn_cast<NamedDecl>(Scope);
    const auto *Space = dyn_cast<NamespaceDecl>(Scope);
    if (Named &&
        (!Space || (!Space->isInline() && !Space->isAnonymousNamespace())))
      Name.insert(0, ownName(Named) + "::");
  }
  return Name;
}

/// Clang's mangler assumes that a signature and its surroundings compiled.
static bool canMangle(const Decl *D) {
  for (; D; D = dyn_cast_or_null<Decl>(D->getDeclContext())) {
    const auto *Value = dyn_cast<ValueDecl>(D);
    if (Value && Value->getType()->containsErrors())
      return false;
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (!Function)
      continue;
    const FunctionTemplateDecl *Template = Function->getPrimaryTemplate();
    if (Function->isInvalidDecl() ||
        (Template && Template->getTemplatedDecl()->getType()->containsErrors()))
      return false;
  }
  return true;
}

std::string symbolName(MangleContext &Mangler, GlobalDecl D) {
  const auto *Value = cast<ValueDecl>(D.getDecl());
  if (hasCName(Value))
    return ownName(Value);
  if (!canMangle(Value))
    return plainName(Value) + " " + Value->getType().getAsString();
  if (!Mangler.shouldMangleCXXName(Value))
    return ownName(Value);
  std::string Symbol;
  llvm::raw_string_ostream OS(Symbol);
  Mangler.mangleCXXName(D, OS);
  return Symbol;
}

/// Beginnings of names in namespace std.
static constexpr StringRef OpaquePrefixes[] = {
    // Strings, streams, locales and regular expressions.
    "basic_", "char_traits::", "to_string", "to_wstring", "to_chars",
    "from_chars", "stoi", "stol", "stoul", "stof", "stod", "getline",
    "ios_base::", "endl", "flush", "istream", "ostream", "_Set",
    "locale::", "ctype", "use_facet", "regex_", "match_results::", "format",
    "vformat",
    // Random numbers, time, files and threads.
    "random_device::", "mersenne_twister_engine::", "linear_congruential_",
    "uniform_int_", "uniform_real_", "normal_distribution", "lognormal_",
    "bernoulli_", "binomial_", "poisson_", "exponential_", "gamma_",
    "discrete_", "generate_canonical",
    "seed_seq::", "chrono::", "filesystem::", "thread::", "jthread::", "stop_",
    "this_thread::", "condition_variable", "async",
    "future::", "promise::", "mutex::", "recursive_mutex::",
    // Sorting.
    "sort", "stable_sort", "partial_sort", "nth_element", "inplace_merge",
    "make_heap", "push_heap", "pop_heap", "shuffle", "random_shuffle",
    // Containers whose nodes are linked by code that is not in the headers.
    "map::", "multimap::", "set::", "multiset::", "unordered_",
    "list::", "_Rb_tree", "_Hashtable", "_List_", "__detail::_Node_",
    // Exceptions.
    "exception", "__exception_ptr::", "bad_",
    "runtime_error::", "logic_error::", "system_error::", "error_code::",
    "type_info::", "__throw_"};

static bool isOpaqueName(StringRef Name) {
  return Name.consume_front("std::") &&
         llvm::any_of(OpaquePrefixes, [&](StringRef Prefix) {
           return Name.starts_with(Prefix);
         });
}

/// Beginnings of the names that lead from a thread's constructor to its work.
static constexpr StringRef ThreadStarters[] = {
    "std::thread::thread",        "std::thread::_M_start_thread",
    "std::thread::_State_impl::", "std::thread::_Invoker::",
    "std::jthread::jthread",      "std::jthread::_S_create"};

static bool isBundled(const FunctionDecl *D) {
  const SourceManager &Sources = D->getASTContext().getSourceManager();
  const Decl *Owner = D;
  // An instantiated class has the location of its primary template.
  if (const auto *Class = dyn_cast<CXXRecordDecl>(D->getParent());
      Class && Class->getTemplateInstantiationPattern())
    Owner = Class->getTemplateInstantiationPattern();
  return Sources.getFilename(Sources.getFileLoc(Owner->getLocation()))
      .starts_with(cuda::HeaderRoot);
}

/// Whether a copy of a \p T shares what the destructor of the original ends.
static bool isShallowOwner(QualType T) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor() ||
      llvm::any_of(Class->ctors(), [](const CXXConstructorDecl *Each) {
        return Each->isCopyOrMoveConstructor() && Each->isUserProvided();
      }))
    return false;
  const CXXDestructorDecl *End = Class->getDestructor();
  if (End && End->isUserProvided() && !End->hasTrivialBody())
    return !Class->isInStdNamespace();
  return llvm::any_of(Class->fields(),
                      [](const FieldDecl *Each) {
                        return isShallowOwner(Each->getType());
                      }) ||
         llvm::any_of(Class->bases(), [](const CXXBaseSpecifier &Each) {
           return isShallowOwner(Each.getType());
         });
}

/// How much room a vector of pointers, handles or classes takes is left to the
/// analysis, which loses them if the vector moves in a loop. One whose
/// elements don't survive a move grows as it really does.
static bool decidesCapacity(const FunctionDecl *D, StringRef Name) {
  if (Name != "std::vector::reserve" && Name != "std::vector::_M_check_len")
    return false;
  const auto *Vector =
      dyn_cast<ClassTemplateSpecializationDecl>(D->getParent());
  if (!Vector || Vector->getTemplateArgs().size() != 2)
    return false;
  const QualType Element = Vector->getTemplateArgs()[0].getAsType();
  const RecordDecl *Allocator =
      Vector->getTemplateArgs()[1].getAsType()->getAsRecordDecl();
  return Allocator && plainName(Allocator) == "std::allocator" &&
         !Element->isFloatingType() &&
         (Name == "std::vector::reserve" || !isShallowOwner(Element)) &&
         D->getASTContext().getTypeSizeInCharsIfKnown(Element) >=
             CharUnits::fromQuantity(sizeof(void *));
}

bool isOpaqueLibraryCode(const FunctionDecl *D, StringRef Name) {
  if (isBundled(D) || llvm::any_of(ThreadStarters, [&](StringRef Prefix) {
        return Name.starts_with(Prefix);
      }))
    return false;
  if (isOpaqueName(Name) || decidesCapacity(D, Name))
    return true;
  if (!D->isOverloadedOperator() || isa<CXXMethodDecl>(D) ||
      !Name.starts_with("std::"))
    return false;
  return llvm::any_of(D->parameters(), [](const ParmVarDecl *Parameter) {
    const RecordDecl *Class =
        Parameter->getType().getNonReferenceType()->getAsRecordDecl();
    return Class && isOpaqueName(plainName(Class) + "::");
  });
}

} // namespace ttidy::frontend
