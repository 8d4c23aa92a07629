#pragma once

#include "parser/view/view.h"

namespace vuescope {

/// A view's render code as a script for the sandbox, and the way back from that script to the template.
class RunnableCode {
public:
    /// What the script is called in a stack trace.
    static constexpr const char *name = "template";

    /// The view must have code, and outlive this.
    RunnableCode(const View &view, int maxDepth);

    /// It defines `makeRenderCode(Vue, mark)`. Each call that makes a vnode is within `mark(site, …)`.
    const QString &script() const { return m_script; }
    NodeId nodeOfSite(int site) const;
    /// A diagnostic at the innermost place in the template that `stack` names, or else at the start tag of the site's
    /// node or of the first node.
    Diagnostic blame(Code code, const QString &stack, const QString &detail, int site = -1) const;

private:
    /// A stretch of the script that is copied from a function.
    struct Stretch {
        int start;
        const GeneratedFunction *function;
        int origin;
    };

    void append(const GeneratedFunction &function, Text code);
    std::optional<int> positionIn(const QString &stack) const;

    const View &m_view;
    QString m_script;
    std::vector<Stretch> m_stretches;
    std::vector<NodeId> m_sites;
};

} // namespace vuescope
