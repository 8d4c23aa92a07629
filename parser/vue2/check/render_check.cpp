#include "parser/vue2/check/render_check.h"

#include "parser/js/everyday.h"
#include "parser/view/code_locator.h"
#include "parser/vue2/check/build_check.h"
#include "parser/vue2/check/expression_checks.h"
#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/filters.h"

#include <set>

namespace vuescope::vue2 {
namespace {

using Goal = SyntaxChecker::Goal;
using Form = CodeLink::Form;

/// Whether this error of Vue's is itself about broken code.
bool explainsBrokenCode(const Diagnostic &diagnostic)
{
    constexpr Code codes[] = {Code::InvalidExpression, Code::KeywordAsName, Code::InvalidSlotParams,
                              Code::InvalidVForAlias,  Code::EmptyVBind,    Code::InvalidAttributeName};
    return std::ranges::contains(codes, diagnostic.code);
}

class RenderCheck {
public:
    RenderCheck(const Compilation &compilation, SyntaxChecker &checker, const Toolchain *toolchain)
        : m_compilation(compilation), m_source(compilation.source), m_known(compilation.diagnostics),
          m_checker(checker), m_toolchain(toolchain)
    {
    }

    void check(const GeneratedFunction &function)
    {
        const Text code = viewOf(function.code);
        // Bublé refuses some everyday code too.
        if ((m_toolchain == nullptr || !m_toolchain->runsBuble) &&
            js::isEverydayProgram(code, js::Goal::FunctionBody, m_checker.maxDepth(), u"with(this)")) {
            return;
        }
        Arena arena(code.size() * 8 + 1024);
        const std::optional<js::Tree> tree = m_checker.parseBody(code, arena);
        if (tree && m_toolchain != nullptr) {
            reportCodeFaults(m_compilation, function, findBuildFaults(code, *tree, *m_toolchain), m_found);
        }
        const std::optional<SyntaxError> error = tree ? std::nullopt : m_checker.askEngine(code, Goal::FunctionBody);
        if (!error) {
            return;
        }
        bool placed = false;
        for (const CodeLink &link : function.links) {
            placed = checkPiece(code, link) || placed;
        }
        if (!placed) {
            const auto at = static_cast<int>(error->place.data() - code.data());
            const auto link =
                std::ranges::find_if(function.links, [at](const CodeLink &l) { return l.code.contains(at); });
            const Span span = link != function.links.end() ? link->source : Span{0, lengthOf(m_source.text())};
            report(Code::InvalidRenderCode, span, m_source.text(span), viewOf(error->reason));
        }
    }

    Diagnostics take() { return m_found.take(); }

private:
    void report(Code code, Span span, Text first, Text second)
    {
        m_found.add(code, m_source.toFile(span), first, second);
    }

    bool isExplained(Span span) const
    {
        const Range range = m_source.toFile(span);
        const auto startOf = [](const Diagnostic &diagnostic) { return diagnostic.range.start; };
        return std::any_of(std::ranges::lower_bound(m_known, range.start, {}, startOf),
                           std::ranges::lower_bound(m_known, range.end, {}, startOf), explainsBrokenCode);
    }

    /// Whether the link's code is invalid on its own.
    bool checkPiece(Text function, const CodeLink &link)
    {
        if (link.form == Form::Structure) {
            return false;
        }
        const Text piece = textIn(function, link.code);
        // No line break follows the piece, as none does in the function: a `//` comment swallows the rest.
        m_code.clear();
        m_code << (link.form == Form::Property     ? u"f({"sv
                   : link.form == Form::Parameters ? u"f(function("sv
                                                   : u"f("sv)
               << piece
               << (link.form == Form::Property     ? u"})"sv
                   : link.form == Form::Parameters ? u"){})"sv
                                                   : u",0)"sv);
        const std::optional<SyntaxError> error = m_checker.check(m_code.view(), Goal::Expression);
        if (error && m_reported.insert(link.source).second && !isExplained(link.source)) {
            reportPiece(link, piece, *error);
        }
        return error.has_value();
    }

    void reportPiece(const CodeLink &link, Text piece, const SyntaxError &error)
    {
        const Tree::Written written =
            link.isForAttribute ? m_compilation.tree().writtenAt(link.source.start) : Tree::Written();
        if (written.attribute != nullptr) {
            reportAttribute(link, *written.attribute, piece, error);
            return;
        }
        const TextNode *const text = m_compilation.nodeWith(link.node).asText();
        const PlacedError placed =
            (text != nullptr ? findBrokenInterpolation(m_source, *text, m_checker) : std::nullopt)
                .value_or(PlacedError{link.source, m_source.text(link.source), error.reason});
        report(Code::InvalidRenderCode, placed.span, placed.expression, viewOf(placed.reason));
    }

    /// The part of the attribute's value that a piece of this form was made from.
    Text userCode(const CodeLink &link, const Attribute &attribute, Text piece) const
    {
        if (attribute.known == Known::VFor) {
            return link.form == Form::Parameters ? piece
                                                 : m_compilation.nodeWith(link.node).asElement()->value(FactKind::For);
        }
        return attribute.name.front() == u':' ? splitAtFilters(attribute.value).front() : attribute.value;
    }

    void reportAttribute(const CodeLink &link, const Attribute &attribute, Text piece, const SyntaxError &error)
    {
        const Text code = userCode(link, attribute, piece);
        std::optional<DirectiveName> directive;
        if (attribute.isDirective()) {
            directive.emplace(attribute.name, m_arena);
        }
        const bool isHandler = directive && directive->kind == DirectiveName::Kind::On;
        const Goal goal = link.form == Form::Parameters ? Goal::Parameters
                          : isHandler                   ? Goal::FunctionBody
                                                        : Goal::Expression;
        if (const std::optional<SyntaxError> own = m_checker.check(code, goal); own && !own->place.empty()) {
            report(Code::InvalidRenderCode, locatorFor(m_source, attribute).locate(own->place), code,
                   viewOf(own->reason));
        } else if (directive && (directive->name == u"model" || directive->has(u"sync")) && !isAssignable(code)) {
            report(Code::UnassignableTarget, valueOrWhole(attribute), attribute.name, code);
        } else {
            const Span span = directive && directive->dynamic ? attribute.span : valueOrWhole(attribute);
            report(Code::InvalidRenderCode, span, m_source.text(span), viewOf(error.reason));
        }
    }

    bool isAssignable(Text target)
    {
        TextBuilder assignment;
        assignment << target << u"=0"sv;
        return target.empty() || !m_checker.check(assignment.view(), Goal::Expression);
    }

    const Compilation &m_compilation;
    const Template &m_source;
    const Diagnostics &m_known;
    SyntaxChecker &m_checker;
    const Toolchain *m_toolchain;
    DiagnosticCollector m_found;
    /// One attribute can stand in several pieces.
    std::set<Span> m_reported;
    TextBuilder m_code;
    Arena m_arena;
};

} // namespace

Diagnostics checkRenderCode(const Compilation &compilation, SyntaxChecker &checker, const Toolchain *toolchain)
{
    const RenderCode &code = compilation.code;
    RenderCheck check(compilation, checker, toolchain);
    check.check(code.render);
    for (const GeneratedFunction &function : code.staticRenderFns) {
        check.check(function);
    }
    return check.take();
}

} // namespace vuescope::vue2
