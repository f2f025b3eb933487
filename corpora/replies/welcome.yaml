# Questions offered to a first-time visitor. One is offered only if the library answers it.
drug_1:
  en: What are the side effects of {name}?
  zh: "{name}有什么副作用？"
drug_2:
  en: Who should not take {name}?
  zh: 哪些人不能用{name}？
condition:
  en: What are the symptoms of {name}?
  zh: "{name}有什么症状？"
