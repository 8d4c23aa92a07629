#pragma once

#include <cstdint>

// The names are ESTree's, and for TypeScript those of Babel 7. `Missing` stands where half-typed code lacks a node.
// clang-format off
#define VUESCOPE_JS_KINDS(X) \
    X(Missing) X(Program) X(Identifier) X(PrivateIdentifier) X(Literal) X(ThisExpression) X(Super) X(MetaProperty) \
    X(ArrayExpression) X(ObjectExpression) X(Property) X(SpreadElement) X(FunctionExpression) \
    X(ArrowFunctionExpression) X(ClassExpression) X(TemplateLiteral) X(TemplateElement) X(TaggedTemplateExpression) \
    X(MemberExpression) X(CallExpression) X(NewExpression) X(ChainExpression) X(ImportExpression) X(UnaryExpression) \
    X(UpdateExpression) X(BinaryExpression) X(LogicalExpression) X(AssignmentExpression) X(ConditionalExpression) \
    X(SequenceExpression) X(YieldExpression) X(AwaitExpression) \
    X(ObjectPattern) X(ArrayPattern) X(AssignmentPattern) X(RestElement) \
    X(ExpressionStatement) X(BlockStatement) X(EmptyStatement) X(DebuggerStatement) X(WithStatement) \
    X(ReturnStatement) X(LabeledStatement) X(BreakStatement) X(ContinueStatement) X(IfStatement) X(SwitchStatement) \
    X(SwitchCase) X(ThrowStatement) X(TryStatement) X(CatchClause) X(WhileStatement) X(DoWhileStatement) \
    X(ForStatement) X(ForInStatement) X(ForOfStatement) X(FunctionDeclaration) X(VariableDeclaration) \
    X(VariableDeclarator) X(ClassDeclaration) X(ClassBody) X(MethodDefinition) X(PropertyDefinition) \
    X(AccessorProperty) X(StaticBlock) X(Decorator) \
    X(ImportDeclaration) X(ImportSpecifier) X(ImportDefaultSpecifier) X(ImportNamespaceSpecifier) X(ImportAttribute) \
    X(ExportNamedDeclaration) X(ExportDefaultDeclaration) X(ExportAllDeclaration) X(ExportSpecifier) \
    X(JSXElement) X(JSXFragment) X(JSXOpeningElement) X(JSXClosingElement) X(JSXOpeningFragment) \
    X(JSXClosingFragment) X(JSXIdentifier) X(JSXMemberExpression) X(JSXNamespacedName) X(JSXAttribute) \
    X(JSXSpreadAttribute) X(JSXExpressionContainer) X(JSXEmptyExpression) X(JSXSpreadChild) X(JSXText) \
    X(TSAsExpression) X(TSSatisfiesExpression) X(TSNonNullExpression) X(TSTypeAssertion) \
    X(TSInstantiationExpression) X(TSTypeAnnotation) X(TSTypeParameterDeclaration) X(TSTypeParameter) \
    X(TSTypeParameterInstantiation) X(TSParameterProperty) X(TSDeclareFunction) \
    X(TSAnyKeyword) X(TSBigIntKeyword) X(TSBooleanKeyword) X(TSIntrinsicKeyword) X(TSNeverKeyword) X(TSNullKeyword) \
    X(TSNumberKeyword) X(TSObjectKeyword) X(TSStringKeyword) X(TSSymbolKeyword) X(TSUndefinedKeyword) \
    X(TSUnknownKeyword) X(TSVoidKeyword) X(TSThisType) X(TSTypeReference) X(TSQualifiedName) X(TSFunctionType) \
    X(TSConstructorType) X(TSTypePredicate) X(TSTypeQuery) X(TSTypeLiteral) X(TSArrayType) X(TSTupleType) \
    X(TSOptionalType) X(TSRestType) X(TSNamedTupleMember) X(TSUnionType) X(TSIntersectionType) X(TSConditionalType) \
    X(TSInferType) X(TSParenthesizedType) X(TSTypeOperator) X(TSIndexedAccessType) X(TSMappedType) X(TSLiteralType) \
    X(TSImportType) X(TSExpressionWithTypeArguments) X(TSPropertySignature) X(TSMethodSignature) \
    X(TSIndexSignature) X(TSCallSignatureDeclaration) X(TSConstructSignatureDeclaration) X(TSInterfaceDeclaration) \
    X(TSInterfaceBody) X(TSTypeAliasDeclaration) X(TSEnumDeclaration) X(TSEnumMember) X(TSModuleDeclaration) \
    X(TSModuleBlock) X(TSImportEqualsDeclaration) X(TSExternalModuleReference) X(TSExportAssignment) \
    X(TSNamespaceExportDeclaration)

// The fields in which a node holds its children. ESTree spells each with a small first letter.
#define VUESCOPE_JS_ROLES(X) \
    X(Root) X(Alternate) X(Argument) X(Block) X(Body) X(Callee) X(CheckType) X(ClosingElement) X(ClosingFragment) \
    X(Consequent) X(Constraint) X(Declaration) X(Default) X(Discriminant) X(ElementType) X(Exported) X(ExprName) \
    X(Expression) X(ExtendsType) X(FalseType) X(Finalizer) X(Handler) X(Id) X(Imported) X(IndexType) X(Init) \
    X(Initializer) X(Key) X(Label) X(Left) X(Literal) X(Local) X(Meta) X(ModuleReference) X(Name) X(NameType) \
    X(Namespace) X(Object) X(ObjectType) X(OpeningElement) X(OpeningFragment) X(Options) X(Param) X(Parameter) \
    X(ParameterName) X(Property) X(Qualifier) X(Quasi) X(ReturnType) X(Right) X(Source) X(SuperClass) \
    X(SuperTypeParameters) X(Tag) X(Test) X(TrueType) X(TypeAnnotation) X(TypeName) X(TypeParameter) \
    X(TypeParameters) X(Update) X(Value) \
    X(Arguments) X(Attributes) X(Cases) X(Children) X(Declarations) X(Decorators) X(ElementTypes) X(Elements) \
    X(Expressions) X(Extends) X(Implements) X(Members) X(Parameters) X(Params) X(Properties) X(Quasis) \
    X(Specifiers) X(Types)
// clang-format on

namespace vuescope::js {

#define VUESCOPE_JS_ENUMERATOR(name) name,
enum class Kind : uint8_t { VUESCOPE_JS_KINDS(VUESCOPE_JS_ENUMERATOR) };
/// Those from Arguments on are lists.
enum class Role : uint8_t { VUESCOPE_JS_ROLES(VUESCOPE_JS_ENUMERATOR) };
#undef VUESCOPE_JS_ENUMERATOR

} // namespace vuescope::js
