document.body.append("Despatch Box");
