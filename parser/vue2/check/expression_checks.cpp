#include "parser/vue2/check/expression_checks.h"

#include "parser/vue2/check/keyword_misuse.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/interpolation.h"

namespace vuescope::vue2 {
namespace {

using Goal = SyntaxChecker::Goal;

class ExpressionChecks {
public:
    ExpressionChecks(Context &context, SyntaxChecker &checker) : m_context(context), m_checker(checker) {}

    void visit(const Element &element)
    {
        for (const Attribute &attribute : element.attributes) {
            if (attribute.mapped && !attribute.value.empty() && attribute.isDirective()) {
                checkDirective(element, attribute);
            }
        }
        for (const Node *const child : element.children) {
            if (child->type == NodeType::Element) {
                visit(*child->asElement());
            } else if (child->type == NodeType::Expression) {
                checkText(*child->asText());
            }
        }
    }

private:
    /// The place of `piece` in the attribute's value, or of the whole value where the piece is empty.
    Span placeOf(const Attribute &attribute, Text piece) const
    {
        return piece.empty() ? attribute.valueSpan : locatorFor(m_context.source, attribute).locate(piece);
    }

    void checkDirective(const Element &element, const Attribute &attribute)
    {
        const Text name = attribute.name;
        if (attribute.known == Known::VFor) {
            checkLoop(element, attribute);
        } else if (name.front() == u'#' || name == u"v-slot"sv) {
            if (const std::optional<SyntaxError> error = m_checker.check(attribute.value, Goal::Parameters)) {
                m_context.report(Code::InvalidSlotParams, placeOf(attribute, error->place), attribute.value,
                                 viewOf(error->reason));
            }
        } else {
            if (name.front() == u'@' || hasPrefix(name, u"v-on:"sv)) {
                if (const Text word = findOperatorCall(attribute.value); !word.empty()) {
                    m_context.report(Code::UnaryOperatorAsName, placeOf(attribute, word), word);
                }
            }
            checkExpression(attribute, attribute.value);
        }
    }

    void checkLoop(const Element &element, const Attribute &attribute)
    {
        checkExpression(attribute, element.value(FactKind::For));
        for (const FactKind kind : {FactKind::Alias, FactKind::Iterator1, FactKind::Iterator2}) {
            const Text variable = element.value(kind);
            if (element.has(kind) && m_checker.check(variable, Goal::Variable)) {
                m_context.report(Code::InvalidVForAlias, placeOf(attribute, variable), variable);
            }
        }
    }

    void checkExpression(const Attribute &attribute, Text expression)
    {
        const std::optional<SyntaxError> error = m_checker.check(expression, Goal::Expression);
        if (!error) {
            return;
        }
        if (const Text keyword = findKeyword(expression); !keyword.empty()) {
            m_context.report(Code::KeywordAsName, placeOf(attribute, keyword), keyword);
        } else {
            m_context.report(Code::InvalidExpression, placeOf(attribute, error->place), expression,
                             viewOf(error->reason));
        }
    }

    void checkText(const TextNode &node)
    {
        m_code.clear();
        for (const TextToken &token : node.tokens) {
            m_code << token << u'+';
        }
        m_code.dropTrailing(u'+');
        const std::optional<SyntaxError> error = m_checker.check(m_code.view(), Goal::Expression);
        if (!error) {
            return;
        }
        const PlacedError placed = findBrokenInterpolation(m_context.source, node, m_checker)
                                       .value_or(PlacedError{node.span, node.text, error->reason});
        if (const Text keyword = findKeyword(m_code.view()); !keyword.empty()) {
            const Text written = findKeyword(placed.expression);
            m_context.report(Code::KeywordAsName,
                             written == keyword ? locatorFor(m_context.source, node).locate(written) : placed.span,
                             keyword);
        } else {
            m_context.report(Code::InvalidExpression, placed.span, placed.expression, viewOf(placed.reason));
        }
    }

    Context &m_context;
    SyntaxChecker &m_checker;
    TextBuilder m_code;
};

} // namespace

void checkExpressions(Context &context, SyntaxChecker &checker)
{
    if (context.tree.root != nullptr) {
        ExpressionChecks(context, checker).visit(*context.tree.root);
    }
}

std::optional<PlacedError> findBrokenInterpolation(const Template &source, const TextNode &node, SyntaxChecker &checker)
{
    for (const TextToken &token : node.tokens) {
        TextBuilder call;
        call << token;
        const std::optional<SyntaxError> error =
            token.binding ? checker.check(call.view(), Goal::Expression) : std::nullopt;
        if (!error) {
            continue;
        }
        // The engine's place is in generated code. Asking again about the user's own text gives one in the file.
        const Text value = splitAtFilters(token.text).front();
        const SyntaxError own = checker.check(value, Goal::Expression).value_or(SyntaxError{error->reason, token.text});
        return PlacedError{own.place.empty() ? node.span : locatorFor(source, node).locate(own.place), token.text,
                           own.reason};
    }
    return std::nullopt;
}

} // namespace vuescope::vue2
