#pragma once

#include <QtGlobal>

#include <unistd.h>

namespace vuescope {

/// An open file, which is closed when this goes.
class Descriptor {
public:
    explicit Descriptor(int number) : m_number(number) {}
    Q_DISABLE_COPY_MOVE(Descriptor)
    ~Descriptor()
    {
        if (isOpen()) {
            close(m_number);
        }
    }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

private:
    int m_number;
};

} // namespace vuescope
