#pragma once

#include "parser/text/text_builder.h"
#include "parser/vue3/tree/context.h"

#include <QVarLengthArray>

namespace vuescope::vue3 {

/// Makes the tree from what the scanner reads. Each text that it is given is a view into the scanner's input.
class Builder {
public:
    /// With `isWholeFile`, the input is a component's file, and the tree's root gets the children of its template.
    Builder(Context &context, Text input, bool isWholeFile);

    Span spanOf(Text piece) const { return m_context.source.spanOf(piece); }
    bool isAtBlockLevel() const { return m_isWholeFile && m_open.size() == 1; }
    bool isInForeignContent() const { return m_isInForeignContent; }
    Namespace currentNamespace() const { return m_open.back().element->ns; }

    void addText(Text raw, bool hasEntities, bool isBlank = false);
    /// Where the input ends in a tag, Vue takes its last character for a text that starts before the input.
    void addLastCharacter();
    void addInterpolation(Text whole, Text inner);
    void addComment(Text whole, Text content, Span vueSpan);
    Expression *makeExpression(Text content, Span span, Expression::Mode mode);

    /// The element is not in the tree until its start tag is finished.
    Element &beginElement(Text name);
    /// `end` is where the start tag ends, and `vueEnd` where Vue would end an element without content.
    void finishStartTag(Element &element, bool startsVPre, int end, int vueEnd);
    void closeElement(Text name, Text endTag);
    void closeAll();
    /// Leaves a tree that can be shown, also where the parser was stopped.
    void finish();

    /// A component's blocks.
    std::span<Node *const> topLevel() const { return m_file->children; }
    const Element *templateBlock() const { return m_templateBlock; }

private:
    struct OpenElement {
        Element *element;
        qsizetype firstChild;
        int writtenIndex;
    };

    void addNode(Node *node);
    void finishText();
    TagType tagTypeOf(const Element &element, unsigned traits) const;
    void enter(Element &element);
    void closeInnermost(int contentEnd, int end, bool isImplied);
    void leave(const Element &element);
    std::span<Node *> keepChildrenFrom(qsizetype first, qsizetype last);

    Context &m_context;
    Tree &m_tree;
    ParserState &m_state;
    Text m_input;
    bool m_isWholeFile;
    /// It watches only the template of a whole file.
    Tracer *m_tracer;
    /// The root, unless the input is a whole file.
    Element *m_file;
    const Element *m_templateBlock = nullptr;
    const Element *m_vPreElement = nullptr;
    bool m_isInTemplate;
    bool m_isInForeignContent = false;
    bool m_isFinished = false;
    QVarLengthArray<OpenElement, 32> m_open;
    /// The children of all open elements.
    QVarLengthArray<Node *, 128> m_children;
    /// The last child, while more text may join it. Its content is in m_joined unless that is empty.
    Leaf *m_text = nullptr;
    TextBuilder m_joined;
};

/// Removes and condenses the white space among an element's children, and returns how many are left at the front.
size_t condenseChildren(Context &context, std::span<Node *> children);
/// Turns each run of white space into one space.
Text condensed(Text text, Arena &arena);

const ForClause *readForClause(Builder &builder, Arena &arena, const Expression &whole);

} // namespace vuescope::vue3
