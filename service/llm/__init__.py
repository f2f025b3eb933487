"""The optional language model: it rewords and translates quotes, and nothing it writes is sent unchecked."""
